"""Who is refused, and what the browser is told that it may do."""

import json
import mimetypes

import pytest

from manche.web.app import MOST_BODY_BYTES, MOST_RECORD_BODY_BYTES
from support.web_routes import ADDRESS, routes

JSON = {"content-type": "application/json"}


def draw(tab, headers):
    body = json.dumps({"game": "dieppe", "revision": tab.view["revision"], "move": "d"})
    status = tab.client.post("/api/move", content=body, headers=headers).status_code
    return status, tab.post("watch")["view"]["moves"]


@pytest.mark.parametrize("name", ["localhost:8733", "127.0.0.1", "[::1]:9000", "LOCALHOST"])
def test_our_own_names_are_served(client, name):
    assert client.get("/", headers={"host": name}).status_code == 200


@pytest.mark.parametrize(
    "name",
    ["example.test", "localhost.example.test", "127.0.0.1.example.test", "192.0.2.7", "", "["],
)
def test_a_foreign_host_is_refused(client, name):
    assert client.get("/", headers={"host": name}).status_code == 403


@pytest.mark.parametrize("origin", ["http://example.test", "null", "http://127.0.0.1:9", ""])
def test_a_write_from_a_foreign_origin_is_refused(tab, origin):
    assert draw(tab, JSON | {"origin": origin}) == (403, 0)
    assert draw(tab, JSON | {"origin": ADDRESS}) == (200, 1)


@pytest.mark.parametrize("kind", [None, "text/plain", "text/plain; application/json"])
def test_a_write_that_is_not_json_is_refused(tab, kind):
    assert draw(tab, {"content-type": kind} if kind else {}) == (415, 0)


@pytest.mark.parametrize(
    ("name", "most"), [("move", MOST_BODY_BYTES), ("open_record", MOST_RECORD_BODY_BYTES)]
)
def test_bodies_are_limited_whether_or_not_they_state_their_length(client, name, most):
    def status(content):
        return client.post(f"/api/{name}", content=content, headers=JSON).status_code

    assert status(b" " * most) == 400
    assert status(b" " * (most + 1)) == 413
    assert status(iter([b" " * most, b" "])) == 413


@pytest.mark.parametrize("path", ["/", "/main.js", "/api/rules?game=dover", "/nothing"])
def test_every_answer_has_the_strict_policy(client, path):
    headers = client.get(path).headers
    sources = {
        w for rule in headers["content-security-policy"].split(";") for w in rule.split()[1:]
    }
    assert sources == {"'none'", "'self'"}
    assert headers["content-security-policy"].startswith("default-src 'none'")
    assert headers["x-content-type-options"] == "nosniff"


def test_scripts_keep_their_type_whatever_the_system_says(monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert mimetypes.guess_type("main.js")[0] == "text/plain"
    with routes() as client:
        assert client.get("/main.js").headers["content-type"].startswith("text/javascript")


def test_an_unchanged_file_is_not_sent_again(client):
    known = {"if-none-match": client.get("/main.js").headers["etag"]}
    assert client.get("/main.js", headers=known).status_code == 304
    assert client.get("/bars.js", headers=known).status_code == 200


@pytest.mark.parametrize(
    "path", ["/%2e%2e/app.py", "/..%2fapp.py", "/%00", "/core/", "/" + "x" * 999]
)
def test_only_the_pages_own_files_are_served(client, path):
    assert client.get(path).status_code == 404


def test_on_the_network_every_request_needs_the_token():
    with routes(token="secret") as client:
        client.headers["host"] = "192.0.2.7:8733"
        for path in ("/", "/main.js", "/api/rules?game=dover", "/?token=wrong", "/?token=é"):
            response = client.get(path)
            assert (response.status_code, response.headers.get("set-cookie")) == (403, None)
        assert client.post("/api/open_game", json={}).status_code == 403

        cookie = client.get("/?token=secret").headers["set-cookie"]
        assert "HttpOnly" in cookie
        client.headers["cookie"] = cookie.partition(";")[0]
        assert client.post("/api/open_game", json={}).status_code == 200
        assert client.get("/", headers={"host": "example.test"}).status_code == 403
