"""Whatever is sent, the answer is a result or a refusal, and the game is still there after."""

import base64
import json
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from manche.coach.dealer import Choice
from manche.desktop.worker import ProcessWorker
from manche.play.analysis import answered
from manche.web.actions import ACTIONS, QUESTIONS
from manche.web.lookups import LOOKUPS
from support.web_routes import Tab, routes

HEADERS = {"content-type": "application/json"}
TEXT = st.text(st.characters(), max_size=12) | st.sampled_from(["\ud800", "\0", "9" * 5000, "²"])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)
SPOTS = st.sampled_from(["1", "3", "8", "9", "10", "w", "w1", "w3", "f", "f1", "d", ""])
HOUSE_RULES = st.dictionaries(
    st.sampled_from(["name", "piles", "wastes", "goal", "spaces", "self"]), st.integers(0, 4) | JUNK
)
SETTINGS = st.sampled_from(["theme", "auto_play", "introduced", "self"]) | TEXT
RECORDS = st.binary(max_size=30) | TEXT.map(
    lambda t: f"game: dover\ndeal: 2{t}".encode(errors="replace")
)
LIKELY = {
    "game": st.sampled_from(["dieppe", "dover", "dover-classic"]) | HOUSE_RULES.map(json.dumps),
    "deal": st.integers(-1, 10**21).map(str),
    "move": st.sampled_from(["d", "3-1", "w-f", "1.1-2", "1-2x0"]),
    "source": SPOTS,
    "target": SPOTS,
    "index": st.integers(-2, 4),
    "moves": st.integers(-1, 4),
    "window": TEXT,
    "attention": st.sampled_from(["playing", "away", "paused"]),
    "done": st.integers(-1, 4),
    "step": st.integers(-1, 4),
    "offer": st.sampled_from(["any", "daily", "hard"]),
    "changes": st.dictionaries(SETTINGS, JUNK | st.lists(TEXT), max_size=2),
    "data": RECORDS.map(lambda data: base64.b64encode(data).decode()),
}


@st.composite
def fields(draw):
    """Mostly sound, so that a request gets past the first check and one odd value goes deep."""
    sent = draw(st.fixed_dictionaries(LIKELY))
    for name in draw(st.sets(st.sampled_from(["game", "deal", "move", "target"]))):
        del sent[name]
    return sent | draw(st.dictionaries(st.sampled_from([*LIKELY, "revision"]), JUNK, max_size=1))


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    submit = ProcessWorker.submit

    def think(worker, function, *arguments):
        """Odd house rules may have no winnable deal, and would be searched for seconds each."""
        if function.__name__ == "choose_by_search":
            return answered(Choice(1))
        return submit(worker, function, *arguments)

    with pytest.MonkeyPatch.context() as patch, routes(tmp_path_factory.mktemp("fuzz")) as client:
        patch.setattr(ProcessWorker, "submit", think)
        opened = Tab(client)
        opened.post("new_game", game="dieppe", deal="7")
        yield opened


def check(tab, response):
    assert response.status_code in (200, 400, 413)
    assert response.status_code == 413 or isinstance(response.json(), dict)
    assert tab.post("watch", game="dieppe")["view"]["board"]


@pytest.mark.parametrize("name", [*ACTIONS, *QUESTIONS])
@settings(max_examples=40)
@given(sent=fields())
def test_any_fields(tab, name, sent):
    seen = {"game": "dieppe", "revision": tab.view["revision"], "giveUp": tab.view["revision"]}
    check(tab, tab.client.post(f"/api/{name}", content=json.dumps(seen | sent), headers=HEADERS))


@given(
    name=st.sampled_from(list(LOOKUPS)),
    game=LIKELY["game"],
    query=st.dictionaries(st.sampled_from(["game", "at", "skip", "past"]), TEXT | LIKELY["deal"]),
)
def test_any_query(tab, name, game, query):
    text = urlencode({"game": game} | query, errors="surrogatepass")
    check(tab, tab.client.get(f"/api/{name}?{text}"))


@given(body=st.binary(max_size=40) | st.sampled_from([b"[" * 9000, b'{"a":' * 3000, b"1" * 9000]))
def test_any_bytes(tab, body):
    check(tab, tab.client.post("/api/move", content=body, headers=HEADERS))


def test_a_setting_that_is_not_unicode_does_not_spoil_later_answers(tab):
    body = json.dumps({"changes": {"introduced": ["\ud800"]}})
    check(tab, tab.client.post("/api/settings", content=body, headers=HEADERS))
