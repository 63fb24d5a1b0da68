"""Starting and stopping."""

import io
import signal
import socket
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import psutil
import pytest
import segno

import manche
from manche import desktop
from manche.web import lan, server
from support.web_server import Server


def test_importing_the_server_loads_no_compiler():
    code = "import sys, manche.web.server; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_busy_default_port_is_no_error_but_a_busy_chosen_one_is(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(server, "DEFAULT_PORT", port)
        with server.listen(None, lan=False) as listener:
            assert listener.getsockname()[0] == "127.0.0.1"
            assert listener.getsockname()[1] != port
        with pytest.raises(manche.MancheError, match=f"Port {port} cannot be used"):
            server.serve(port, open_browser=False, lan=False)
    with server.listen(None, lan=False) as listener:
        assert listener.getsockname()[1] == port


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_it_ends_cleanly_with_the_clock_saved_and_no_worker_left(home, stop):
    stop = getattr(signal, stop)
    with Server(home) as running, running.client() as client:
        view = client.post("/api/new_game", json={"game": "dieppe", "deal": "7"}).json()["view"]
        seen = {"game": "dieppe", "revision": view["revision"]}
        view = client.post("/api/move", json=seen | {"move": "d"}).json()["view"]
        seen["revision"] = view["revision"]
        seconds = client.post("/api/watch", json=seen).json()["view"]["seconds"]
        assert client.post("/api/hint", json=seen).json()["move"]
        assert (workers := psutil.Process(running.process.pid).children())
        running.process.send_signal(stop)
        assert running.process.communicate(timeout=60)[1] == ""
        assert running.process.returncode == (0 if stop == signal.SIGINT else -stop)
    assert not any(worker.is_running() for worker in workers)
    with desktop.open_table() as table:
        assert table.saved_game(manche.GAMES["dieppe"]).clock.seconds >= seconds > 0


def test_lan_prints_its_address_and_code_with_a_new_token_each_time(home):
    with Server(home, "--lan") as first, Server(home, "--lan") as second, first.client() as client:
        assert client.get("/").status_code == 403
        assert client.get(f"/?{second.url.partition('?')[2]}").status_code == 403
        assert client.get(first.url).status_code == 200
    url = first.url.replace("127.0.0.1", "192.0.2.7")
    code = io.StringIO()
    segno.make(url, micro=False).terminal(code, compact=True, border=2)
    assert f"{url}\n{code.getvalue()}" in first.printed


def test_the_likeliest_address_comes_first(monkeypatch):
    found = ["127.0.0.1", "172.17.0.1", "169.254.3.4", "192.168.1.20", "10.8.0.2"]
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=ip, is_IPv4=True)]) for ip in found]
    monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: adapters)
    assert lan.addresses() == ["192.168.1.20", "10.8.0.2", "172.17.0.1"]


@pytest.mark.parametrize("failure", [None, server.webbrowser.Error("none")])
def test_it_opens_a_browser_and_carries_on_without_one(monkeypatch, failure):
    opener = Mock(side_effect=failure)
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(server.webbrowser, "open", opener)
    server.browse("http://127.0.0.1:1/")
    opener.assert_called_once_with("http://127.0.0.1:1/")
