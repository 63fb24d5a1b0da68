from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty data folder, so that no test touches a real player's games."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MANCHE_HOME", str(folder))
    return folder


@pytest.fixture
def open_table(home):
    """Opens tables, on `home` unless given a folder, and closes them after the test."""
    from manche.play.table import Table

    with ExitStack() as tables:
        yield lambda *folder, **options: tables.enter_context(Table(*folder, **options))
