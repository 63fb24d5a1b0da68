"""The real `manche web`, in a process of its own, on loopback."""

import os
import re
import subprocess
import sys

import httpx2

# Even with --lan it listens on loopback alone, and gives out an address that is nobody's.
LAUNCH = """
import socket, sys
import manche.web.lan
from manche.cli import main

listen = socket.create_server
socket.create_server = lambda address: listen((address[0] or "127.0.0.1", address[1]))
manche.web.lan.addresses = lambda: ["192.0.2.7"]
sys.exit(main())
"""


class Server:
    def __init__(self, home, *flags, port=0):
        self.process = subprocess.Popen(
            [sys.executable, "-c", LAUNCH, "web", "--no-browser", "--port", str(port), *flags],
            env=os.environ | {"MANCHE_HOME": str(home), "PYTHONUTF8": "1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self.printed = ""
        while "Ctrl-C" not in self.printed:
            line = self.process.stdout.readline()
            assert line, self.process.stderr.read()
            self.printed += line
        self.url, port = re.search(r"(http://127\.0\.0\.1:(\d+)/\S*)", self.printed).groups()
        self.port = int(port)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def client(self):
        return httpx2.Client(base_url=f"http://127.0.0.1:{self.port}", trust_env=False, timeout=180)

    def stop(self):
        """Kills it, and returns what it wrote to standard error."""
        self.process.kill()
        return "" if self.process.stderr.closed else self.process.communicate()[1]
