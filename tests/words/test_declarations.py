"""Reads the source, to hold the declared messages and their callers together."""

import ast
from functools import cache
from importlib import import_module

from update_languages import DECLARATIONS, WORDS, template

from manche.words.facts import WORDLESS, Message, placeholders


def messages_in(value):
    if isinstance(value, Message):
        yield value
    elif isinstance(value, tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from messages_in(item)


@cache
def trees():
    sources = {path: path.read_text(encoding="utf-8") for path in WORDS.parent.rglob("*.py")}
    return {
        path: ast.parse(text)
        for path, text in sources.items()
        if "manche.words" in text or path.parent == WORDS
    }


@cache
def declared():
    """By module and name: a message, or a table of them."""
    found = {}
    for path, tree in trees().items():
        for node in tree.body if path.parent == WORDS else ():
            if isinstance(node, ast.Assign | ast.AnnAssign):
                name = (node.targets[0] if isinstance(node, ast.Assign) else node.target).id
                value = getattr(import_module(f"manche.words.{path.stem}"), name, None)
                if any(messages_in(value)):
                    found[path.stem, name] = value
    return found


@cache
def uses():
    """Each mention of a declaration, with the call if it is called there."""
    found = []
    for path, tree in trees().items():
        modules, names, calls = {}, {}, {}
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("manche.words"):
                for alias in node.names:
                    modules[alias.asname or alias.name] = alias.name
                    names[alias.asname or alias.name] = (node.module.split(".")[-1], alias.name)
            elif isinstance(node, ast.Call):
                either = isinstance(node.func, ast.IfExp)
                for called in (node.func.body, node.func.orelse) if either else (node.func,):
                    calls[called] = node
        for node in ast.walk(tree):
            key = None
            if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
                key = modules.get(node.value.id), node.attr
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                key = names.get(node.id, (path.parent == WORDS and path.stem, node.id))
            if key in declared():
                found.append((key, calls.get(node), f"{path.name}:{node.lineno}"))
    return found


def test_every_message_is_used():
    assert declared().keys() - {key for key, _, _ in uses()} == set()


def test_callers_give_each_placeholder_and_no_other():
    calls = [(declared()[key], call, place) for key, call, place in uses() if call]
    assert calls
    for message, call, place in calls:
        given = {keyword.arg for keyword in call.keywords}
        assert None in given or given == set(placeholders(message)), place


def test_every_message_reaches_the_translators():
    extracted = {
        Message(entry.context or "", *(entry.id if entry.pluralizable else [entry.id]))
        for entry in template()
        if entry.id
    }
    held = {message for value in declared().values() for message in messages_in(value)}
    assert extracted == {message for message in held if message.context != WORDLESS}


def test_no_message_is_declared_elsewhere():
    for path, tree in trees().items():
        for node in ast.walk(tree) if path.parent != WORDS else ():
            if isinstance(node, ast.ImportFrom) and node.module == "manche.words.facts":
                assert not DECLARATIONS.keys() & {alias.name for alias in node.names}, path
