"""A test that takes `seat` or `player` runs against both hosts: `manche web`, and the site.

One that is marked `host("server")` or `host("site")` runs against that alone.
"""

import pytest
from playwright.sync_api import sync_playwright

from support.browser import Player, launch
from support.site import StaticHost
from support.web_routes import Tab, routes
from support.web_server import Server


def pytest_generate_tests(metafunc):
    if "host" in metafunc.fixturenames:
        only = metafunc.definition.get_closest_marker("host")
        hosts = {"server": "server", "site": pytest.param("site", marks=pytest.mark.site)}
        metafunc.parametrize(
            "host", [hosts[n] for n in (only.args if only else hosts)], indirect=True
        )


# Not for the whole session: while it is open, no other test in the process can run an event loop.
@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="module")
def browser(playwright):
    chromium = launch(playwright)
    yield chromium
    chromium.close()


@pytest.fixture
def server(home):
    with Server(home) as running:
        yield running
        assert running.stop() == ""


@pytest.fixture
def site():
    with StaticHost() as running:
        yield running


@pytest.fixture
def host(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def seat(browser, host):
    """Seats a player in a new browser profile, or in another tab `beside` one.

    Any error in its console fails the test.
    """
    players = []

    def new(size=(1366, 768), url=host.url, beside=None, warm=True, **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        usual = {"reduced_motion": "reduce", "viewport": viewport, "service_workers": "block"}
        usual["locale"] = "en-GB"
        context = beside.page.context if beside else browser.new_context(**usual | options)
        players.append(Player(context, url))
        if isinstance(host, StaticHost) and warm and not beside:
            host.warm(players[-1])
            players[-1].audited = False  # that is slow: test_anyone.py audits the site once
        return players[-1]

    yield new
    errors = [error for player in players for error in player.errors]
    for context in {player.page.context for player in players}:
        context.close()
    assert errors == []


@pytest.fixture
def player(seat):
    return seat()


@pytest.fixture
def client():
    with routes() as opened:
        yield opened


@pytest.fixture
def tab(client):
    """A tab at deal 7 of Dieppe."""
    opened = Tab(client)
    opened.post("new_game", game="dieppe", deal="7")
    return opened
