"""The catalogues that ship are whole, and change nothing that a program reads."""

import json
from datetime import date
from io import StringIO

import pytest
from babel import Locale
from babel.messages.pofile import read_po
from update_languages import LOCALE, problems, read, template, written

import manche as api
from manche.web.links import fragment
from manche.words import dates, formatted, names, say, speaking
from manche.words.language import current_locale, languages
from support.command import manche, start
from support.languages import english_words, install
from support.web_games import record_text, thrown_away

TRANSLATED = sorted(path.stem for path in LOCALE.glob("*.po"))
SOURCE = """
msgid "Ace |a=an Ace"
msgstr "Ass |a=ein Ass |gender=n"

msgid "{Card} wins {share:.0%}."
msgstr "{Card:a} gewinnt {share:.0%}{card:gender?n=!/m=.}"

msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "eine Karte"
msgstr[1] "{count} Karten"
"""


def test_the_template_is_up_to_date():
    assert (LOCALE / "manche.pot").read_bytes() == written(template()), "run update_languages.py"


@pytest.mark.parametrize("language", TRANSLATED)
def test_each_catalogue_is_whole_and_up_to_date(language):
    assert list(problems(read(LOCALE / f"{language}.po"), read(LOCALE / "manche.pot"))) == []


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("", "", None),
        ('msgid "Ace', 'msgid "Deuce', "no longer used"),
        ('"{count} Karten"', '""', "not translated"),
        ('msgid "Ace', '#, fuzzy\nmsgid "Ace', "marked as needing work"),
        ("gewinnt", "{who}", "has no value for {who}"),
        ("{Card:a}", "Sie", "lacks {card}"),
        ("gewinnt {share:.0%}", "{share}", "has no value for {share}"),
        ("{count} Karten", "Karten", "lacks {count}"),
        ("{Card:a}", "{Card:dative}", "asks for |dative="),
        ("|a=ein", "|b=ein", "lacks the form |a="),
        ("n=!/m=.", "n/m", "has choices that"),
        ("gewinnt", "{gewinnt", "has a stray brace"),
    ],
)
def test_each_fault_of_a_catalogue_is_found(old, new, problem):
    source, changed = (read_po(StringIO(po), "de") for po in (SOURCE, SOURCE.replace(old, new)))
    found = next(problems(changed, source), None)
    assert found.startswith(problem) if problem else found is None


def test_one_file_adds_a_language_and_what_is_unfinished_is_english(tmp_path, monkeypatch):
    suits = 'msgctxt "suit"\nmsgid "{}"\nmsgstr "{}"\n\n'.format
    install(tmp_path, "pt_BR", suits("clubs", "paus") + "#, fuzzy\n" + suits("hearts", "ouros"))
    monkeypatch.setenv("MANCHE_LOCALE", str(tmp_path))
    assert languages() == ["en", "pt_BR"]
    with speaking(["pt-BR"]):
        assert [say(names.suit(suit)) for suit in "CHS"] == ["paus", "hearts", "spades"]


@pytest.mark.parametrize(
    ("translation", "told"), [('"il {nmber}"', ""), ('"la "pila"', "it.po (line 6)")]
)
def test_a_translators_slip_leaves_english(tmp_path, monkeypatch, capsys, translation, told):
    install(tmp_path, "it", f'msgctxt "spot"\nmsgid "pile {{number}}"\nmsgstr {translation}')
    monkeypatch.setenv("MANCHE_LOCALE", str(tmp_path))
    with speaking(["it"]):
        assert say(names.spot("3")) == "pile 3"
    assert told in capsys.readouterr().err


@pytest.mark.parametrize(
    ("variables", "locale"),
    [
        ({"LANG": "de_CH.UTF-8"}, ("de", "CH")),
        ({"LANGUAGE": "it:fr:de", "LC_ALL": "de_DE", "LANG": "fr_CA"}, ("fr", "CA")),
        ({"LANGUAGE": "de", "LANG": "en_US.UTF-8"}, ("de", "")),
        ({"LC_ALL": "C", "LC_MESSAGES": "es_MX", "LANG": "de_DE"}, ("en", "")),
        ({"LC_MESSAGES": "es_MX", "LANG": "de_DE@euro"}, ("es", "MX")),
        ({"LANGUAGE": "it", "LANG": "de_DE"}, ("en", "")),
    ],
)
def test_terminals_follow_gettexts_variables(monkeypatch, variables, locale):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert current_locale() == locale


@pytest.mark.parametrize(
    ("tag", "day", "number"),
    [
        ("en-GB", "1 March 2026", "12,345.5"),
        ("en-US", "March 1, 2026", "12,345.5"),
        ("de-DE", "1. März 2026", "12.345,5"),
        ("de-CH", "1. März 2026", "12’345.5"),
        ("fr-CA", "1er mars 2026", "12 345,5"),
        ("fr-DZ", "1er mars 2026", "12 345,5"),
        ("es-ES", "1 de marzo de 2026", "12.345,5"),
        ("es-MX", "1 de marzo de 2026", "12,345.5"),
    ],
)
def test_dates_numbers_and_weeks_follow_the_locale(tag, day, number):
    with speaking([tag]):
        said = say(dates.day(date(2026, 3, 1))), formatted(12345.5, ",.1f")
        assert [text.replace("\u00a0", " ") for text in said] == [day, number]
        assert dates.week()[0] == Locale.parse(tag, sep="-").first_week_day


def test_line_modes_calendar_starts_on_the_regions_day(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en_US")
    out = manche("play", "dover", stdin="calendar 2026-03").out
    assert " Su   Mo   Tu   We   Th   Fr   Sa\n  1    2    3" in out


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_game_and_its_review_in_line_mode_show_no_english(monkeypatch, language):
    monkeypatch.setenv("LANGUAGE", language)
    number, moves = thrown_away("dover")
    typed = ["rules", "hint", "1-1", *map(str, moves), "review", "mistake 1", "describe", "stats"]
    ran = manche("play", "dover", "--deal", number, stdin="\n".join(typed))
    assert len(ran.out) > 2000 and english_words(ran.out + ran.err) == []


def test_french_is_plain_in_an_encoding_that_lacks_its_signs(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    monkeypatch.setenv("PYTHONIOENCODING", "latin-1")
    out, _ = start("rules", "dieppe").communicate()
    assert b"l'as" in out and b"\\" not in out


def test_what_programs_read_is_the_same_in_every_language(monkeypatch, tmp_path):
    text = record_text("dover", *thrown_away("dover"))
    manche("import", "-", stdin=text)

    def all_data(language):
        monkeypatch.setenv("LANGUAGE", language)
        record = api.read_record(text)
        with pytest.raises(api.MancheError) as refusal:
            record.start.play("1-1")
        manche("backup", backup := tmp_path / f"{language}.json")
        commands = ("replay", "solve", "hint", "review")
        return [
            *(manche(command, "-", "--json", stdin=text).json for command in commands),
            manche("stats", "--json").json,
            manche("export", "dover").out,
            manche("deal", "dieppe", "--deal", 1).out,
            json.loads(backup.read_bytes()),
            fragment(record),
            (str(refusal.value), str(record.start), api.hint(api.deal("dieppe", 1)).reason),
        ]

    english = all_data("en")
    for language in TRANSLATED:
        assert all_data(language) == english
