"""The web routes called as the page calls them, with no browser and no socket."""

from contextlib import contextmanager

from starlette.testclient import TestClient

from manche import desktop
from manche.web.app import create_app

ADDRESS = "http://127.0.0.1:8733"


class Tab:
    """It remembers the game that it was last shown, and names it in each request."""

    def __init__(self, client):
        self.client = client
        self.view = {}

    def post(self, name, **fields):
        seen = {key: self.view.get(key) for key in ("game", "revision")}
        response = self.client.post(f"/api/{name}", json=seen | fields)
        assert response.status_code == 200, response.text
        reply = response.json()
        self.view = reply.get("view", self.view)
        return reply

    def get(self, name, **query):
        response = self.client.get(f"/api/{name}", params={"game": self.view["game"]} | query)
        assert response.status_code == 200, response.text
        return response.json()


@contextmanager
def routes(folder=None, token=None):
    with (
        desktop.open_table(folder) as table,
        TestClient(create_app(table, token), ADDRESS) as client,
    ):
        yield client
