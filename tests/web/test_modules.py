"""The page's modules: only main.js starts anything, and they work from any folder of a host."""

import json
import re
import shutil
import subprocess
from graphlib import TopologicalSorter
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.browser import missing

STATIC = Path(__file__).resolve().parents[2] / "src" / "manche" / "web" / "static"
MAINS = set(STATIC.rglob("main.js"))  # the page's, and the site's workers'
MODULES = sorted(STATIC.rglob("*.js"))

# Node has no DOM, so most set-up throws there. The spies catch the rest: what Node has too, and
# what a module tries inside a `try`.
IMPORT_EACH = """
const faults = [];
let module;
for (const name of [
  "window", "self", "document", "navigator", "location", "history", "matchMedia",
  "localStorage", "sessionStorage", "addEventListener", "fetch",
  "setTimeout", "setInterval", "queueMicrotask", "requestAnimationFrame",
]) {
  Object.defineProperty(globalThis, name, { get: () => void faults.push(`${module}: ${name}`) });
}
for (module of process.argv.slice(1)) {
  await import(module).catch((error) => faults.push(`${module}: ${error}`));
}
console.log(JSON.stringify(faults));
"""


def faults_on_import(modules):
    node = shutil.which("node")
    if node is None:
        missing("No Node: put one on PATH")
    command = [node, "--input-type=module", "--eval", IMPORT_EACH, *map(Path.as_uri, modules)]
    return json.loads(subprocess.run(command, capture_output=True, check=True, timeout=120).stdout)


def imports_of(module):
    found = re.findall(
        r'^(?:import|export)\b[^;"]*"(\.[^"]+\.js)";', module.read_text("utf-8"), re.M
    )
    return {(module.parent / name).resolve() for name in found}


def test_no_module_but_main_sets_anything_up():
    assert faults_on_import(module for module in MODULES if module not in MAINS) == []


@pytest.mark.parametrize(
    "source",
    [
        'export const board = document.getElementById("board");',
        "export const timer = setTimeout(() => {}, 0);",
        'try { localStorage.getItem("theme"); } catch {}',
    ],
)
def test_setting_up_is_noticed(tmp_path, source):
    module = tmp_path / "eager.mjs"
    module.write_text(source, "utf-8")
    assert faults_on_import([module])


def test_every_module_is_imported_and_none_in_a_circle():
    graph = {module: imports_of(module) for module in MODULES}
    TopologicalSorter(graph).prepare()  # raises CycleError, which names the circle
    assert set(MODULES).difference(*graph.values()) == {*MAINS, STATIC / "core" / "types.js"}


@pytest.mark.host("server")  # the site is always tested under one
def test_the_page_works_under_a_sub_path(seat, server):
    root = server.url.rstrip("/") + "/"
    folder = root + "games/manche/"
    player = seat(url=folder)  # who takes any request outside the folder as an error
    player.page.route(
        folder + "**", lambda route: route.continue_(url=route.request.url.replace(folder, root))
    )
    player.visit("dover", 3).open_page("Share or open")
    expect(player.dialog.get_by_label("Link to this deal")).to_have_value(
        folder + "?game=dover&deal=3"
    )
