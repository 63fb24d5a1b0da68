"""The virtual environment behind scripts/play and scripts/test.

Written so that an old Python can read it far enough to look for a newer one.
"""

import hashlib
import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / ".venv"
PROGRAMS = FOLDER / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
PINS = ROOT / "constraints.txt"
STATE = FOLDER / "installed.json"
LOCK = FOLDER / "installing.lock"
OLDEST = (3, 11)


def prepare(dev=False):
    """Installs Manche, and the development tools if asked, unless that is already done."""
    if _is_ready(dev):
        return
    try:
        python = _recent_python()
        with _alone():
            if not _is_ready(dev):
                _install(python, dev)
    except KeyboardInterrupt:
        sys.exit(130)
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"Could not set up {FOLDER}: {error}")


def hand_over(program, arguments):
    """Becomes a program of the environment, so that signals and the exit status are its own."""
    command = [str(PROGRAMS / program), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no true exec. Ctrl-C reaches the child too, which decides what it means.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def _pins():
    # Universal newlines, so that line endings alone never cause a reinstall.
    text = "".join(path.read_text(encoding="utf-8") for path in (PINS, ROOT / "pyproject.toml"))
    return hashlib.sha256(text.encode()).hexdigest()


def _state():
    try:
        return json.loads(STATE.read_text(encoding="utf-8"))
    except FileNotFoundError:
        return {}
    except (OSError, ValueError):
        return {"unfinished": True}


def _set_state(**state):
    STATE.write_text(json.dumps(state), encoding="utf-8")


def _is_ready(dev):
    state = _state()
    return (
        state.get("pins") == _pins()
        and state.get("root") == str(ROOT)
        and (state.get("dev") or not dev)
        and PYTHON.exists()
        and any(PROGRAMS.glob("manche*"))
    )


def _succeeds(*command):
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    try:
        return subprocess.call([str(word) for word in command], **quiet) == 0
    except OSError:
        return False


def _recent_python():
    if sys.version_info >= OLDEST:
        return sys.executable
    # macOS and older Linuxes keep an old `python3` in front of the one that was installed.
    for minor in range(OLDEST[1], 20):
        found = shutil.which(f"python3.{minor}")
        if found and _succeeds(found, "-c", ""):
            return found
    sys.exit(f"Manche needs Python 3.11 or later, and this is {sys.version.split()[0]}.")


@contextmanager
def _alone():
    """SQLite is the standard library's one portable lock that a killed process gives up."""
    FOLDER.mkdir(exist_ok=True)
    with closing(sqlite3.connect(str(LOCK), timeout=3600, isolation_level=None)) as lock:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield


def _install(python, dev):
    print(f"Setting up {FOLDER}. This happens once, and takes a minute or so.", file=sys.stderr)
    before = _state()
    moved = before.get("root", str(ROOT)) != str(ROOT)
    sound = not (moved or before.get("unfinished")) and _succeeds(PYTHON, "-m", "pip", "--version")
    _set_state(unfinished=True)
    if not sound:
        _create(python)
    # The build backend is installed by a pip of its own, which hears of pins only this way.
    pins = dict.fromkeys(("PIP_CONSTRAINT", "PIP_BUILD_CONSTRAINT"), PINS.as_uri())
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    command += ["--editable", ".[dev]" if dev else "."]
    if _call(command, env={**os.environ, **pins}):
        if sound:  # most likely offline: what was installed before still works
            _set_state(**before)
        sys.exit("Installing failed, for the reason above. Run this again to start afresh.")
    _set_state(pins=_pins(), root=str(ROOT), dev=dev)


def _create(python):
    for entry in FOLDER.iterdir():
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        elif entry not in (STATE, LOCK):
            entry.unlink()
    if _call([python, "-m", "venv", str(FOLDER)]):
        sys.exit("No virtual environment could be made. On Debian or Ubuntu, install python3-venv.")


def _call(command, env=None):
    # Standard input and output belong to the game, which may be in a pipe.
    return subprocess.call(
        command, cwd=str(ROOT), env=env, stdin=subprocess.DEVNULL, stdout=sys.stderr
    )
