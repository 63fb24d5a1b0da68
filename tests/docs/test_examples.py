"""The manual's examples run, and its links lead somewhere. docs/contributing.md has the forms."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from manche.cli.parser import parse
from support.command import manche

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
MANCHE = ("manche", "scripts/play")


def text_of(page):
    return page.read_text(encoding="utf-8")


def blocks(page, *languages):
    return [body for language, body in FENCE.findall(text_of(page)) if language in languages]


def pages_with(*languages):
    pages = [page for page in PAGES if not languages or blocks(page, *languages)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def pipeline(line):
    commands = [[]]
    for word in shlex.split(line, comments=True):
        commands.append([]) if word == "|" else commands[-1].append(word)
    return commands


def shell(line):
    """What a terminal would show for a pipeline of `echo` and `manche`."""
    piped, errors = "", ""
    for program, *arguments in pipeline(line):
        if program == "echo":
            piped = " ".join(arguments) + "\n"
        else:
            assert program in MANCHE, f"{program} cannot be run here: put it in an sh block"
            _, piped, err = manche(*arguments, stdin=piped)
            errors += err
    return errors + piped


@pytest.fixture(autouse=True)
def named_files(page, tmp_path, monkeypatch):
    """A block that starts with a file's name as a comment is that file."""
    monkeypatch.chdir(tmp_path)
    for body in blocks(page, "toml", "text"):
        if name := re.match(r"# ([\w-]+\.\w+)\n", body):
            Path(name[1]).write_text(body, encoding="utf-8")


@pages_with("pycon", "python")
def test_python(page):
    names = {}
    for body in blocks(page, "pycon", "python"):
        if not body.startswith(">>>"):
            exec(body, names)
            continue
        test = doctest.DocTestParser().get_doctest(body, names, page.name, str(page), None)
        runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
        assert runner.run(test, clear_globs=False).failed == 0
        names = test.globs


@pages_with("console")
def test_sessions(page):
    for body in blocks(page, "console"):
        assert body.startswith("$ ")
        for example in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]:
            line, promised = example.split("\n", 1)
            shown = shell(line)
            if not doctest.OutputChecker().check_output(promised, shown, doctest.ELLIPSIS):
                assert shown == promised, line


@pages_with("sh")
def test_commands_that_are_not_run_are_at_least_understood(page):
    for line in "".join(blocks(page, "sh")).replace("\\\n", "").splitlines():
        for program, *arguments in filter(None, pipeline(re.split(r" [<>] ", line)[0])):
            if program in MANCHE and not {"--help", "--version"} & set(arguments):
                assert parse(arguments).handler


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", text_of(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pages_with()
def test_links(page):
    for target in re.findall(r"\]\((?!https?:)([^)\s]+)\)", FENCE.sub("", text_of(page))):
        path, _, anchor = target.partition("#")
        linked = page.parent / path if path else page
        assert linked.exists(), target
        assert not anchor or anchor in anchors(linked), target
