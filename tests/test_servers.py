"""The tests' own servers: a port that two of them share fails a run at random."""

import socket

from tests.servers import LOOPBACK, is_listening, reserved_port


def test_a_reserved_port_is_given_to_nobody_else_even_while_its_server_is_down():
    reserved = {reserved_port() for _ in range(100)}
    assert len(reserved) == 100
    for port in reserved:
        with socket.create_server((LOOPBACK, port)):
            assert is_listening(port)
        assert not is_listening(port)
    for _ in range(5000):
        with socket.create_server((LOOPBACK, 0)) as other:
            assert other.getsockname()[1] not in reserved
