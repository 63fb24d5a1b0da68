import pytest
from playwright.sync_api import sync_playwright

from support.browser import Player, launch
from support.web_routes import Tab, routes
from support.web_server import Server


# Not for the whole session: while it is open, no other test in the process can run an event loop.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def server(home):
    with Server(home) as running:
        yield running
        assert running.stop() == ""


@pytest.fixture
def seat(browser, server):
    """Seats a player in a new browser profile. Any error in its console fails the test."""
    players = []

    def new(size=(1366, 768), url=server.url, **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        options = {"reduced_motion": "reduce", "viewport": viewport} | options
        players.append(Player(browser.new_context(**options), url))
        return players[-1]

    yield new
    errors = [error for player in players for error in player.errors]
    for player in players:
        player.page.context.close()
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
