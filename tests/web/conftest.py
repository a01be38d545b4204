import re
from contextlib import ExitStack

import pytest

from orguard.web.app import serving_dashboard


@pytest.fixture
def serve(supervise, caplog):
    """Gives the supervisor, with its `url` and a way to `stop_serving`."""
    caplog.set_level("INFO", "orguard")

    def serve(cameras, web=""):
        supervisor = supervise(f"{cameras}\n[web]\nport = 0\n{web}")
        stack.enter_context(serving_dashboard(supervisor))
        supervisor.url, supervisor.stop_serving = re.findall(r"is at (\S+)/", caplog.text)[-1], stack.close
        return supervisor

    with ExitStack() as stack:
        yield serve
