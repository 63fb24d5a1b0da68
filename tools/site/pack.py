"""Compiles whatever the site may import, and packs it. This runs under Pyodide: see pack.mjs."""

import sys

AT_START = list(sys.modules)  # what Pyodide itself needs

import gzip  # noqa: E402
import json  # noqa: E402
import marshal  # noqa: E402
import zipfile  # noqa: E402
from contextlib import suppress  # noqa: E402
from importlib.util import MAGIC_NUMBER  # noqa: E402
from itertools import chain  # noqa: E402
from modulefinder import ModuleFinder  # noqa: E402
from pathlib import Path  # noqa: E402

SOURCE, PACKAGES, STANDARD, OUT = map(Path, ("/source", "/packages", "/standard", "/out"))
# Imported by name at run time, or from C, where no reading of Python can find them.
UNSEEN = ["_pylong", "_strptime", "_sysconfigdata*", "encodings/*"]
# Named by imports that never run in a browser: self-tests, debuggers, networks and processes.
UNUSED = """_pydatetime _pydecimal _pyio _pyrepl argparse doctest email ftplib http
    concurrent.futures.interpreter concurrent.futures.process concurrent.interpreters
    multiprocessing pdb plistlib pydoc pyodide.console tarfile unittest
    urllib.request webbrowser xml""".split()  # noqa: SIM905
# Our own modules for a computer, or for a notebook.
NATIVE = [
    "manche.solver.hosts.desktop",
    "manche.surveys",
    "manche.engine.svg",
    "manche.coach.graph",
]
# Packages of which we use one module. Their `__init__` would import the rest, and is left empty.
HOLLOW = {"bs4": ["bs4.builder", "bs4.element"]}  # with what it names only for type checkers


def find_modules():
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        archive.extractall(STANDARD)
    # The optional imports of a library must not bring in whatever else is installed.
    strangers = {path.name.partition(".")[0] for path in PACKAGES.iterdir()}
    strangers -= {"manche", *sys.argv[1:], *sys.stdlib_module_names}
    path = [str(SOURCE), str(STANDARD), str(PACKAGES)]
    finder = ModuleFinder(path, excludes=[*UNUSED, *NATIVE, *strangers, *chain(*HOLLOW.values())])
    unseen = [path for pattern in UNSEEN for path in STANDARD.glob(f"{pattern}.py")]
    names = [".".join(path.relative_to(STANDARD).with_suffix("").parts) for path in unseen]
    for name in [*AT_START, *names]:
        with suppress(ImportError):  # one that has no file
            finder.import_hook(name.removesuffix(".__init__"))
    for name in HOLLOW:
        package = finder.add_module(name)
        package.__path__, package.__file__ = [str(PACKAGES / name)], PACKAGES / name / "__init__.py"
        package.__code__ = compile("", name, "exec")
    finder.import_hook("manche.web.site.host")
    for name in UNUSED:
        users = [user for user in finder.badmodules.get(name, ()) if user.startswith("manche")]
        assert not users, f"{users[0]} imports {name}: take that out of UNUSED"
    return [module for module in finder.modules.values() if module.__code__]


def data_files(folder):
    """Those of a package, and of its folders other than packages, the page and languages."""
    for path in sorted(folder.iterdir()):
        if path.is_file() and path.suffix != ".py":
            yield path
        elif path.is_dir() and path.name not in ("__pycache__", "static", "locale"):
            yield from () if (path / "__init__.py").exists() else data_files(path)


def main():
    ours, libraries = {}, set()
    with zipfile.ZipFile(OUT / "python_stdlib.zip", "w") as archive:
        for module in sorted(find_modules(), key=lambda module: module.__name__):
            path = Path(module.__file__)
            root, name = Path(*path.parts[:2]), "/".join(path.parts[2:]) + "c"
            code = module.__code__
            # Libraries go without docstrings and assertions.
            if root != SOURCE and "pyodide" not in name and module.__name__ not in HOLLOW:
                code = compile(path.read_bytes(), name[:-1], "exec", optimize=2)
            code = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            if root != SOURCE:
                archive.writestr(zipfile.ZipInfo(name), code, zipfile.ZIP_DEFLATED, 9)
                libraries |= {path.parts[2].removesuffix(".py")} if root == PACKAGES else set()
                continue
            ours[name] = code
            for file in data_files(path.parent) if module.__path__ else ():
                ours[str(file.relative_to(SOURCE))] = file.read_bytes()
    # Manche opens its data by path, so it cannot be in a zip. This unpacks without Python.
    index = json.dumps({name: len(data) for name, data in ours.items()}).encode()
    (OUT / "manche.pack").write_bytes(
        gzip.compress(b"".join([index, b"\n", *ours.values()]), mtime=0)
    )
    print(json.dumps(sorted(libraries)))


main()
