import signal
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from manche.solver import hosts

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
# A run in the background or under nohup ignores signals, and would hand that to what it starts.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP"):
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


def pytest_addoption(parser):
    parser.addoption("--kernel", type=Path, help="a build to search with, in place of kernel.wasm")


def pytest_configure(config):
    hosts.MODULE_PATH = config.getoption("kernel") or hosts.MODULE_PATH


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty data folder, so that no test touches a real player's games."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MANCHE_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en_GB")
    return folder


@pytest.fixture
def open_table(home):
    """Opens tables, on `home` unless given a folder, and closes them after the test."""
    from manche import desktop

    with ExitStack() as tables:
        yield lambda *folder, **how: tables.enter_context(desktop.open_table(*folder, **how))


@pytest.fixture(autouse=True, scope="session")
def strict_processes():
    """Deprecations are errors in subprocesses too. Starlette's are UserWarnings."""
    kinds = ("DeprecationWarning", "PendingDeprecationWarning", "FutureWarning", "UserWarning")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONWARNINGS", ",".join(f"error::{kind}" for kind in kinds))
        yield


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def made_up_language(home, tmp_path_factory, monkeypatch):
    """See support/languages.py. A subprocess inherits the two variables."""
    from support.languages import MADE_UP, install_made_up

    install_made_up(folder := tmp_path_factory.mktemp("locale"))
    monkeypatch.setenv("MANCHE_LOCALE", str(folder))
    monkeypatch.setenv("LANGUAGE", MADE_UP)
