"""What the site's build works out beforehand. No browser is needed."""

import base64
import re
import shutil
import subprocess
from datetime import date, timedelta

import build_site
import pytest
from site_openings import openings

import manche
from manche.engine.errors import MancheError
from manche.solver import encoding
from manche.web.site import trial
from support.browser import missing
from support.web_routes import Tab

OWN = ("id", "revision", "seconds", "running")


def test_each_book_deal_and_near_date_is_written_out_as_the_table_answers(client):
    files = openings("dover-puzzle")
    shelves = [views for name, views in files.items() if name.startswith("deals/")]
    views = {view["deal"]: view for shelf in shelves for view in shelf}
    assert all(any(view["grade"] == "easy" for view in shelf) for shelf in shelves)
    for number in manche.book("dover-puzzle"):
        assert views[str(number)] in shelves[number % len(shelves)]
    for away in (-731, 5, 731):
        day = date.today() + timedelta(away)
        dated = files[f"days/dover-puzzle/{day:%Y-%m}.json"][str(day)]
        view = Tab(client).post("follow_link", game="dover-puzzle", deal=str(day))["view"]
        assert views[dated["deal"]] | dated | {key: view[key] for key in OWN} == view


def test_a_kernel_that_miscomputes_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(trial, "KNOWN_PATH", tmp_path / "answer.txt")
    monkeypatch.setattr(trial, "_is_sound", trial._is_sound.__wrapped__)
    trial.KNOWN_PATH.write_text(trial.answer())
    trial.check_kernel()
    # The networks are what uses vector instructions most.
    sound = encoding.network_bytes
    monkeypatch.setattr(encoding, "network_bytes", lambda *kind: bytes(len(sound(*kind))))
    with pytest.raises(MancheError, match="gets the solver's sums wrong"):
        trial.check_kernel()


@pytest.mark.site
@pytest.mark.parametrize(
    ("agent", "helpers"),
    [
        ("(Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605", 0),
        ("(iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 CriOS/133 Mobile", 0),
        ("(Linux; Android 10; K) AppleWebKit/537.36 Chrome/133.0.0.0 Mobile Safari/537.36", 2),
    ],
)
def test_safari_compiles_none_of_pyodides_wasm_gc(agent, helpers):
    """The first is an iPad. The helpers are taken from the pinned Pyodide's own text."""
    node = shutil.which("node") or missing("No Node: put one on PATH")
    texts = [(build_site.PYODIDE / name).read_text() for name in ("pyodide.mjs", "pyodide.asm.mjs")]
    found = [base64.b64decode(code) for code in re.findall(r'"(AGFzbQ[^"]+)"', "".join(texts))]
    found += [bytes.fromhex(code) for code in re.findall(r'"(0061736d\w+)"', "".join(texts))]
    guard = (build_site.STATIC / "site" / "worker" / "safari.js").as_uri()
    script = f"""
      let compiled = 0;
      WebAssembly.compile = WebAssembly.Module = function () {{ compiled += 0.5; }};
      Object.defineProperty(globalThis, "navigator", {{ value: {{ userAgent: "{agent}" }} }});
      (await import("{guard}")).avoidWasmGc();
      for (const code of {[list(code) for code in found]}.map((code) => Uint8Array.from(code))) {{
        try {{ await WebAssembly.compile(code); }} catch {{}}
        try {{ new WebAssembly.Module(code); }} catch {{}}
      }}
      console.log(compiled);"""
    command = [node, "--input-type=module", "--eval", script]
    assert subprocess.check_output(command, text=True).strip() == str(helpers)
