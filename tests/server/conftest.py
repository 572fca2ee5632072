"""A real server on loopback, and clients for it."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

PASSWORD = "open-sesame"
PATIENCE = 90
PACK = {
    "pack": {"name": "Moot"},
    "settings": {"renew_after": 0},
    "locations": {
        "Hall": {"contains": ["ruby", "Zeb"], "exits": {"north": "Yard", "east": {"to": "Moor", "minutes": 600}}},
        "Yard": {"contains": "ogre", "exits": {"north": "Field"}},
        "Field": {"plot": True},
        "Moor": {},
    },
    "characters": {"Zeb": {"is": "merchant", "contains": "lamp"}, "ogre": {"health": 5000, "meek": True}},
    "things": {"lamp": {"value": 0}},
}


class Raw:
    """A socket that knows nothing of telnet."""

    def __init__(self, port, tls=None):
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_hostname="localhost")
        self.unread = self.everything = b""

    def type(self, line):
        self.socket.sendall((line if isinstance(line, bytes) else line.encode()) + b"\r\n")

    def sees(self, *texts):
        """All up to the first of these, or None if the line closes first."""
        while not (
            found := [self.unread.index(one.encode()) + len(one) for one in texts if one.encode() in self.unread]
        ):
            try:
                data = self.socket.recv(65536)
            except ConnectionError:
                data = b""
            except TimeoutError:
                pytest.fail(f"Waited for {texts} after {self.unread!r}")
            if not data:
                return None
            self.unread, self.everything = self.unread + data, self.everything + data
        seen, self.unread = self.unread[: min(found)], self.unread[min(found) :]
        return seen.decode(errors="replace")

    def play(self, line, *replies):
        self.type(line)
        seen = self.sees(*replies)
        assert seen, self.unread
        return seen

    def close(self):
        self.socket.close()


class Socket:
    """A client of the web protocol."""

    def __init__(self, address, **options):
        self.socket, self.waiting = (
            connect(f"{address.replace('http', 'ws', 1)}socket", proxy=None, close_timeout=0.2, **options).__enter__(),
            [],
        )

    def ask(self, wanted, **message):
        if message:
            self.socket.send(json.dumps(message))
        while True:
            self.waiting = self.waiting or json.loads(self.socket.recv(PATIENCE))
            if (reply := self.waiting.pop(0))["type"] == wanted:
                return reply

    def close(self):
        self.socket.close()


class Served:
    def __init__(self, folder, stack):
        self.pack, self.save, self.stack = folder / "moot.json", folder / "moot.save", stack
        self.errors = folder / "errors.txt"
        self.pack.write_text(json.dumps(PACK))

    def start(self, *flags):
        command = [sys.executable, "-m", "questbus", "serve", self.pack, "--save", self.save, "--port", "0"]
        command += ["--telnet", "0", "--tick", "0.05", *flags]
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True)
        self.stack.enter_context(self.process)
        self.stack.callback(self.process.kill)
        lines = [self.process.stdout.readline().strip() for _ in range(3)]
        assert lines[2], self.errors.read_text()
        self.address, self.telnet = lines[1], int(lines[2].strip("/").rpartition(":")[2])
        return self

    def raw(self, name=None, word="create", **options):
        self.stack.callback((client := Raw(self.telnet, **options)).close)
        if name:
            client.play(f"{word} {name} {PASSWORD}", "Exits:")
        return client

    def web(self, name=None, **options):
        self.stack.callback((client := Socket(self.address, **options)).close)
        if name:
            client.ask("signInWanted", type="hello", protocol=1)
            client.token = client.ask("welcome", type="signIn", name=name, password=PASSWORD, create=True)["token"]
        return client


def _served(folder):
    with ExitStack() as stack:
        yield (server := Served(folder, stack))
    assert not server.errors.exists() or "Traceback" not in server.errors.read_text(), server.errors.read_text()


@pytest.fixture
def fresh(tmp_path):
    """One that the test starts."""
    yield from _served(tmp_path)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    for served in _served(tmp_path_factory.mktemp("served")):
        yield served.start("--limit", "linger_seconds=1000")


@pytest.fixture
def password():
    return PASSWORD
