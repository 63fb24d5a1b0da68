"""Debian's nginx, with the settings that it is installed with, on loopback."""

import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from support.browser import missing
from support.command import wait_until

_PATHS = re.compile(r"^\s*(user|pid|error_log|access_log|include /etc/nginx/\w+-enabled)\b.*", re.M)
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@contextmanager
def nginx(folder):
    """Serves `folder`/root with no directory index, and logs to `folder`/asked. Gives its URL."""
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx") or missing("No nginx")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    own = "".join(f"{kind}_temp_path {folder};" for kind in _TEMPORARY)
    own += f"server {{ listen 127.0.0.1:{port}; root {folder}/root; index none; "
    own += f"access_log {folder}/asked; }}"
    installed = _PATHS.sub("", Path("/etc/nginx/nginx.conf").read_text())
    settings = installed.replace("include /etc/nginx/conf.d/*.conf;", own)
    assert own in settings
    (folder / "nginx.conf").write_text(settings)
    alone = f"daemon off; master_process off; pid {folder}/pid;"
    command = [program, "-e", folder / "errors", "-c", folder / "nginx.conf", "-g", alone]
    with subprocess.Popen(command) as server:
        try:
            wait_until(lambda: (folder / "pid").exists() or server.poll() is not None)
            assert server.poll() is None, (folder / "errors").read_text()
            yield f"http://127.0.0.1:{port}/"
        finally:
            server.terminate()
