import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from manche import Card, MancheError
from manche.words import (
    all_of,
    current_language,
    dates,
    names,
    one_of,
    say,
    sentences,
    speak,
    speaking,
    verbatim,
)
from manche.words.facts import message, plural
from support.languages import install, marked, strays

QUEEN, KING = Card(12, "H"), Card(13, "S")
LAY = message("Lay {card} on {base}.")
STUCK = message("{Card} is stuck, so leave it.")
WITH = message("Start with {cards}.")
FIGURES = plural("{count} win: {share:.1%}.", "{count} wins: {share:.1%}.")
GERMAN = r"""
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\n"

msgctxt "rank"
msgid "Queen |a=a Queen |plural=Queens"
msgstr "Dame |gender=f"

msgctxt "rank"
msgid "King |a=a King |plural=Kings"
msgstr "König |gender=m"

msgctxt "suit"
msgid "hearts"
msgstr "Herz"

msgctxt "suit"
msgid "spades"
msgstr "Pik"

msgctxt "card"
msgid "the {rank} of {suit} |bare={rank} of {suit} |short=the {rank} |a={rank:a} of {suit}"
msgstr ""
"{rank:gender?f=die/m=der} {suit}-{rank} |gender={rank:gender}"
" |accusative={rank:gender?f=die/m=den} {suit}-{rank}"
" |dative={rank:gender?f=der/m=dem} {suit}-{rank}"

msgid "Lay {card} on {base}."
msgstr "Lege {card:accusative} auf {base:accusative}."

msgid "{Card} is stuck, so leave it."
msgstr "{Card} steckt fest, also lass {card:gender?f=sie/m=ihn} liegen."

msgid "Start with {cards}."
msgstr "Beginne mit {cards:dative}."

msgctxt "list"
msgid "{first} or {second}"
msgstr "{first} oder {second}"

msgid "{count} win: {share:.1%}."
msgid_plural "{count} wins: {share:.1%}."
msgstr[0] "{count} Sieg: {share:.1%}."
msgstr[1] "{count} Siege: {share:.1%}."

msgctxt "number"
msgid "1,234.5"
msgstr "1.234,5"

msgctxt "percentage"
msgid "{number}%"
msgstr "{number} %"
"""


@pytest.fixture
def german(tmp_path, monkeypatch):
    install(tmp_path, "de", GERMAN)
    monkeypatch.setenv("MANCHE_LOCALE", str(tmp_path))
    monkeypatch.setenv("LANGUAGE", "de_AT.UTF-8")


@pytest.mark.parametrize(
    ("fact", "english", "translated"),
    [
        (
            LAY(card=KING, base=QUEEN),
            "Lay the King of spades on the Queen of hearts.",
            "Lege den Pik-König auf die Herz-Dame.",
        ),
        (
            STUCK(card=KING),
            "The King of spades is stuck, so leave it.",
            "Der Pik-König steckt fest, also lass ihn liegen.",
        ),
        (
            WITH(cards=one_of([KING, QUEEN])),
            "Start with the King of spades or the Queen of hearts.",
            "Beginne mit dem Pik-König oder der Herz-Dame.",
        ),
        (
            sentences(FIGURES(count=1, share=1), None, FIGURES(count=1200, share=0.255)),
            "1 win: 100.0%. 1,200 wins: 25.5%.",
            "1 Sieg: 100,0 %. 1.200 Siege: 25,5 %.",
        ),
        # What is missing is English throughout, and not half German.
        (
            names.CARD_TO_SPOT(card=QUEEN, spot=names.spot("w2")),
            "the Queen of hearts to waste 2",
            "the Queen of hearts to waste 2",
        ),
    ],
)
def test_a_translator_picks_case_gender_and_number(german, fact, english, translated):
    assert (str(fact), say(fact)) == (english, translated)
    copy = pickle.loads(pickle.dumps(fact))
    assert copy == fact and hash(copy) == hash(fact)


def test_the_language_of_a_request_is_its_own(german):
    with speaking(["xx", "../de", "en-GB", "de"]), ThreadPoolExecutor() as other:
        assert (current_language(), other.submit(current_language).result()) == ("en", "de")
    speak(["fr"])
    try:
        with speaking(["de-CH"]):
            assert say(QUEEN) == "die Herz-Dame"
        assert say(QUEEN) == "the Queen of hearts"
    finally:
        speak(None)


def test_an_error_is_english_and_keeps_its_fact(german):
    error = pickle.loads(pickle.dumps(MancheError(STUCK(card=QUEEN))))
    assert str(error) == "The Queen of hearts is stuck, so leave it"
    assert say(error.fact) == "Die Herz-Dame steckt fest, also lass sie liegen."


def test_users_text_stays_text():
    typed = "{base} %s |a=b \\1 \x1b[2J"
    assert str(LAY(card=typed, base="x")) == "Lay {base} %s |a=b \\1 \\x1b[2J on x."


def test_lists_and_dates():
    assert [str(all_of("abc"[:size])) for size in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert str(one_of(range(3000))).endswith("2,997, 2,998 or 2,999")
    assert str(dates.day(date(2026, 3, 5))) == "5 March 2026"


def test_a_wrong_argument_is_refused():
    with pytest.raises(TypeError):
        LAY(card=KING, bass=QUEEN)


def test_the_made_up_language_shows_what_missed_the_catalogue(made_up_language):
    said = say(all_of([QUEEN, names.CARDS(count=2), verbatim("stray 7H w-f 3-5x2")]))
    assert said.startswith(marked("the Queen of hearts, 2 cards and"))
    assert strays(said) == ["stray"]
    code = "from manche.words import names, say; print(ascii(say(names.rank(1))))"
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert printed.strip() == ascii(marked("Ace"))
