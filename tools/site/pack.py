"""Compiles whatever the site can import, and packs it. This runs under Pyodide: see pack.mjs.

The modules are really imported, so one that is missing fails the build. So is each module that
one of their functions would import later, and each codec that one of them names.
"""

import codecs
import dis
import json
import marshal
import re
import sys
import zipfile
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER, resolve_name
from inspect import CO_OPTIMIZED
from pathlib import Path
from types import CodeType, ModuleType

SOURCE, PACKAGES, OUT = map(Path, ("/source", "/packages", "/out"))
# Imported from C, where no reading of Python can find them.
UNSEEN = ["_pylong", "_strptime", "encodings.raw_unicode_escape", "encodings.unicode_escape"]
# What libraries import for self-tests, consoles, installing, networks, processes and other systems.
# Any that Manche itself imports, or that a library needs in order to load, is packed all the same.
UNUSED = """_ios_support _pyrepl argparse asyncio.windows_events concurrent.futures.interpreter
    concurrent.futures.process ctypes doctest getopt importlib.metadata importlib.readers plistlib
    py_compile pydoc pyodide._nodesock_transport rlcompleter tarfile urllib.error
    urllib.request""".split()  # noqa: SIM905
# What our own modules import only on a computer, or in a notebook.
NATIVE = [
    "manche.solver.hosts.desktop",
    "manche.surveys",
    "manche.engine.svg",
    "manche.coach.graph",
    "polib",
]
# Packages of which we use one module. Their `__init__` would import the rest, and is left empty.
HOLLOW = ["bs4"]


def is_within(name, packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def compiled(module):
    """Libraries go without docstrings and assertions, but for Pyodide's, which reads its own."""
    if module.__name__ in HOLLOW:
        return compile("", module.__name__, "exec")
    whole = is_within(module.__name__, ["manche", "pyodide", "_pyodide"])
    source = module.__loader__.get_data(module.__file__)
    return compile(source, packed_name(module), "exec", optimize=0 if whole else 2)


def packed_name(module):
    return re.sub(r"^(.*\.zip|/\w+)/", "", module.__file__)


def blocks(code):
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from blocks(constant)


def import_the_rest(module, code):
    """What a module did not import as it loaded, but may as it runs."""
    ours = is_within(module.__name__, ["manche"])
    for block in blocks(code):
        for name, level, members in dis._find_imports(block):
            name = resolve_name("." * level + name, module.__package__)
            # Outside functions, only `manche` has such imports: it loads its names on demand.
            if not (block.co_flags & CO_OPTIMIZED or name.startswith("manche.")):
                continue
            if not is_within(name, NATIVE if ours else UNUSED):
                with suppress(*() if ours else (ImportError,)):  # a library's is optional
                    __import__(name, fromlist=members)
        if ours or Path(module.__file__).is_relative_to(PACKAGES):
            for constant in block.co_consts:
                for text in constant if isinstance(constant, tuple) else [constant]:
                    if isinstance(text, str) and re.fullmatch(r"(?ai)[a-z][\w-]{3,14}", text):
                        with suppress(LookupError):
                            codecs.lookup(text)


def find_modules():
    """Each module that has a file, with its code."""
    sys.dont_write_bytecode = True
    sys.path += [str(SOURCE), str(PACKAGES)]
    # The optional imports of a library must not bring in whatever else is installed.
    strangers = {path.name.partition(".")[0] for path in PACKAGES.iterdir()}
    for name in strangers - {"manche", *sys.argv[1:], *sys.stdlib_module_names}:
        sys.modules.setdefault(name, None)
    for name in HOLLOW:
        package = sys.modules[name] = ModuleType(name)
        package.__path__, package.__file__ = (
            [f"{PACKAGES}/{name}"],
            f"{PACKAGES}/{name}/__init__.py",
        )
    for name in ["manche.web.site.host", *UNSEEN]:
        import_module(name)
    found = {}
    while fresh := {*filter(has_file, [*sys.modules.values()])} - {*found}:
        for module in fresh:
            found[module] = compiled(module)
            import_the_rest(module, found[module])
    return found


def has_file(module):
    """A frozen module is part of the interpreter."""
    frozen = getattr(getattr(module, "__spec__", None), "origin", None) == "frozen"
    return not frozen and str(getattr(module, "__file__", "")).endswith(".py")


def data_files(folder):
    """Those of a package, and of its folders other than packages, the page and languages."""
    for path in sorted(folder.iterdir()):
        if path.is_file() and path.suffix not in (".py", ".po", ".pot"):
            yield path
        elif path.is_dir() and path.name not in ("__pycache__", "static", "locale"):
            yield from () if (path / "__init__.py").exists() else data_files(path)


def main():
    # Manche opens its data by path, so only the libraries can be in a zip.
    files, libraries = {}, set()
    with zipfile.ZipFile(OUT / "libraries.zip", "w") as archive:
        for module, code in sorted(find_modules().items(), key=lambda found: found[0].__name__):
            path, name = Path(module.__file__), packed_name(module) + "c"
            code = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            if path.is_relative_to(SOURCE):
                files[name] = code
                for file in data_files(path.parent) if path.stem == "__init__" else ():
                    files[str(file.relative_to(SOURCE))] = file.read_bytes()
            else:
                archive.writestr(zipfile.ZipInfo(name), code)
                if path.is_relative_to(PACKAGES):
                    libraries.add(module.__name__.partition(".")[0])
    trial = import_module("manche.web.site.trial")
    files[str(trial.KNOWN_PATH.relative_to(SOURCE))] = trial.answer().encode()
    index = json.dumps({name: len(data) for name, data in files.items()}).encode()
    (OUT / "manche.pack").write_bytes(b"".join([index, b"\n", *files.values()]))
    print(json.dumps(sorted(libraries)))


main()
