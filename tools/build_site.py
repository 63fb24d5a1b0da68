"""Builds Manche as plain files that any static host can serve. It needs Node and npm."""

import argparse
import base64
import hashlib
import html
import json
import lzma
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
from importlib import metadata
from pathlib import Path

from site_lessons import lessons
from site_openings import days, first_games, openings, phrase_books

from manche import GAMES
from manche.play.next_deal import FIRST_GRADE
from manche.web.labels import page_labels
from manche.web.lookups import rules_view
from manche.words import speaking
from manche.words.language import compiled, languages

ROOT = Path(__file__).resolve().parents[1]
SOURCE, PARTS = ROOT / "src", ROOT / "tools" / "site"
STATIC = SOURCE / "manche" / "web" / "static"
PYODIDE = ROOT / "node_modules" / "pyodide"
PYODIDE_MODULES = ("pyodide", "pyodide.asm")
# Wanted only until Python has started, so not kept for playing offline.
OPENINGS = re.compile(r".*/(deals|days|rules|lesson|games|phrases)/.*")
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; "
    "connect-src 'self' blob:; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
STYLESHEET = re.compile(r' *<link rel="stylesheet" href="([^"]+)" />\n')
# All that a build writes, and so all that a later one may remove.
OURS = re.compile(
    r"index\.html|service-worker\.js|manifest\.webmanifest|NOTICE\.txt|icon-\d+\.png"
    r"|manche-[0-9a-f]{12}|pyodide-[\d.]+"
)

Files = dict[str, bytes]


def pinned(package: str) -> str:
    """The version of an npm package, which is installed if need be."""
    pin: str = json.loads((ROOT / "package.json").read_bytes())["devDependencies"][package]
    installed = ROOT / "node_modules" / package / "package.json"
    if not installed.exists() or json.loads(installed.read_bytes())["version"] != pin:
        _run("npm", "install", "--no-package-lock", "--no-audit", "--no-fund")
    return pin


def pyodide_files() -> Files:
    """Its modules are named .js, since many hosts have no type for .mjs."""
    folder = f"pyodide-{pinned('pyodide')}/"
    files = {f"{name}.js": (PYODIDE / f"{name}.mjs").read_bytes() for name in PYODIDE_MODULES}
    files["pyodide.asm.wasm.xz"] = _xz((PYODIDE / "pyodide.asm.wasm").read_bytes())
    return {folder + name: data for name, data in files.items()}


def python_files() -> Files:
    """Manche and its libraries as Pyodide's bytecode, and their licences."""
    pinned("pyodide")
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    # typing_extensions comes with beautifulsoup4.
    wanted = {re.split(r"[^\w-]", need)[0] for need in needs} | {"typing_extensions"}
    providers = metadata.packages_distributions()
    libraries = [module for module, names in providers.items() if wanted.intersection(names)]
    with tempfile.TemporaryDirectory() as out:
        packages = sysconfig.get_path("purelib")
        listed = _run("node", PARTS / "pack.mjs", SOURCE, packages, out, *libraries)
        files = {f"{name}.xz": _xz(data) for name, data in files_in(Path(out)).items()}
    licences = {"Manche": ROOT / "LICENSE"}
    licences |= {path.stem: path for path in sorted((PARTS / "licences").iterdir())}
    notices = {name: path.read_text("utf-8") for name, path in licences.items()}
    for library in (metadata.distribution(providers[name][0]) for name in json.loads(listed)):
        texts = [file.read_text() for file in library.files or () if "LICENSE" in file.name]
        notices[f"{library.name} {library.version}"] = "\n".join(texts)
    parts = [f"{name}\n{'=' * len(name)}\n\n{text}" for name, text in notices.items()]
    notice = "\n\n".join([(PARTS / "NOTICE.txt").read_text("utf-8"), *parts])
    # With a byte-order mark, since few hosts say what a text's encoding is.
    return files | {"NOTICE.txt": notice.encode("utf-8-sig")}


def language_files(every: int = 1) -> Files:
    """The openings, and a folder for each language. A visitor fetches only one of those.

    Tests save time by writing out only one deal in `every`.
    """
    files: Files = {}
    folders = {language: f"words/{language.replace('_', '-')}/" for language in languages()}
    contents: dict[str, object] = {}
    for language, folder in folders.items():
        with speaking([language]):
            contents[f"{folder}labels.json"] = page_labels()
            contents[f"{folder}games/all.json"] = first_games()
            contents |= {f"{folder}rules/{name}.json": rules_view(GAMES[name]) for name in GAMES}
            contents |= {folder + name: lesson for name, lesson in lessons().items()}
        if language != "en":
            files[f"{folder}manche.mo"] = compiled(language)
    for game in GAMES:
        contents |= (shared := openings(game, every))
        for language, book in phrase_books(game, shared, languages()[1:]).items():
            contents[f"{folders[language]}phrases/{game}.json"] = book
    for name, value in contents.items():
        files[name] = json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()
    return files


def site_files(app: Files) -> Files:
    """Each version has its own folder, so that no cache can mix two."""
    pyodide = f"pyodide-{pinned('pyodide')}/"
    files = {name: data for name, data in app.items() if name.startswith((pyodide, "NOTICE"))}
    app = {name: data for name, data in app.items() if name not in files}
    spoken = [json.loads(data) for name, data in app.items() if name.endswith("/labels.json")]
    languages = [labels["language"] for labels in spoken]
    chooser = f"var LANGUAGES = {languages};\n".encode() + (PARTS / "language.js").read_bytes()
    app["start.js"] = chooser + (PARTS / "start.js").read_bytes()
    page, worker = app.pop("index.html").decode(), chooser + app.pop("service-worker.js")
    files |= {path.name: path.read_bytes() for path in PARTS.glob("icon-*.png")}
    files["manifest.webmanifest"] = (PARTS / "manifest.webmanifest").read_bytes()
    every = files | app | {"page": page.encode(), "worker": worker, "": Path(__file__).read_bytes()}
    folder = f"manche-{hashlib.sha256(repr(_digests(every)).encode()).hexdigest()[:12]}/"
    files |= {folder + name: data for name, data in app.items()}

    site = {
        "folder": folder,
        "pyodide": pyodide,
        "lock": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"],
        "bytes": sum(len(data) for name, data in files.items() if name.endswith(".xz")),
        "shelves": {game: sum(f"deals/{game}/" in name for name in app) for game in GAMES},
        "firstGrade": FIRST_GRADE,
        "months": [f"{day:%Y-%m}" for day in (min(days()), max(days()))],
    }
    kept = _digests({name: data for name, data in files.items() if not OPENINGS.fullmatch(name)})
    listing = f'const FOLDER = "{folder}";\nconst FILES = {json.dumps(kept)};\n'
    return files | {
        "index.html": _page(page, site, spoken).encode(),
        "service-worker.js": listing.encode() + worker,
    }


def page_files() -> Files:
    """The page's scripts and styles are joined, since a request for each would delay the cards."""
    pinned("esbuild")
    pinned("xz-decompress")
    page = (STATIC / "index.html").read_text("utf-8")
    with tempfile.TemporaryDirectory() as out:
        _run("node", PARTS / "bundle.mjs", STATIC, out, *STYLESHEET.findall(page))
        files = files_in(Path(out))
    copied = (STATIC / "index.html", STATIC / "icon.svg")
    return files | {path.name: path.read_bytes() for path in copied}


def whole_site() -> Files:
    return site_files(page_files() | language_files() | python_files() | pyodide_files())


def write(files: Files, folder: Path) -> None:
    for old in folder.iterdir() if folder.exists() else ():
        if OURS.fullmatch(old.name):
            shutil.rmtree(old) if old.is_dir() else old.unlink()
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _page(page: str, site: dict[str, object], spoken: list[dict[str, str]]) -> str:
    folder, description = site["folder"], html.escape(spoken[0]["description"])
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}" />',
        f'<meta name="description" content="{description}" />',
        '<meta name="theme-color" content="#12294a" />',
        '<link rel="manifest" href="manifest.webmanifest" />',
        '<link rel="apple-touch-icon" href="icon-180.png" />',
        f'<script id="site" type="application/json">{json.dumps(site)}</script>',
        f'<script defer src="{folder}start.js"></script>',
        f'<link rel="stylesheet" href="{folder}page.css" />',
    ]
    page = re.sub(r'\b(href|src)="', rf'\1="{folder}', STYLESHEET.sub("", page))
    # Without scripts no language can be chosen, so this is said in each.
    notices = (f'<p lang="{s["language"]}">{html.escape(s["needsScripts"])}</p>' for s in spoken)
    page = page.replace("<noscript>", "<noscript>" + "".join(notices))
    return page.replace("</title>", "\n    ".join(["</title>", *head]), 1)


def files_in(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _xz(data: bytes) -> bytes:
    return lzma.compress(data, check=lzma.CHECK_CRC32)  # the check that the page's unpacker has


def _digests(files: Files) -> dict[str, str]:
    return {
        name: "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
        for name, data in sorted(files.items())
    }


def _run(program: str, *arguments: object) -> str:
    found = shutil.which(program) or sys.exit(f"Building the site needs {program} on PATH.")
    command = [found, *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    if done.returncode:
        sys.exit(f"{program} failed:\n{done.stderr[-3000:]}")
    return done.stdout


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/site", description=__doc__)
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="new, or with an earlier build")
    folder = parser.parse_args().folder
    if (folder / "index.html").exists() and not any(folder.glob("manche-*/manche.pack*")):
        sys.exit(f"{folder} holds another site, whose index.html would be replaced.")
    try:
        write(whole_site(), folder)
    except OSError as error:
        sys.exit(f"The site could not be written to {folder}: {error.strerror}")
    print(f"The site is in {folder}. To try it: python3 -m http.server -b 127.0.0.1 -d {folder}")


if __name__ == "__main__":
    main()
