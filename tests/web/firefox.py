"""Firefox, driven by its own Marionette protocol. Playwright drives only a build of its own."""

import json
import socket
import subprocess

from tests.processes import PATIENCE_S, wait_until
from tests.servers import LOOPBACK, program

PREFERENCES = {
    "marionette.port": 0,
    # Marionette's defaults would let every page play sound.
    "media.autoplay.default": 1,
}


class Firefox:
    def __init__(self, folder):
        lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in PREFERENCES.items()]
        (folder / "user.js").write_text("\n".join(lines))
        command = [program("firefox-esr"), "--headless", "--marionette", "--no-remote", "--profile", folder]
        self._process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self._port_file, self._stream = folder / "MarionetteActivePort", None

    def open(self, address):
        port = wait_until(lambda: self._port_file.exists() and self._port_file.read_text())
        with socket.create_connection((LOOPBACK, int(port)), PATIENCE_S) as connection:
            self._stream = connection.makefile("rwb")
        self._receive()
        self.ask("NewSession")
        self.ask("Navigate", url=address)

    def evaluate(self, expression):
        return self.ask("ExecuteScript", script=f"return {expression}")["value"]

    def press(self, key):
        strokes = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
        self.ask("PerformActions", actions=[{"type": "key", "id": "pedal", "actions": strokes}])

    def ask(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, answer = self._receive()
        assert not error, error
        return answer

    def close(self):
        if self._stream:
            self._stream.close()
        self._process.terminate()
        self._process.wait()

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))
