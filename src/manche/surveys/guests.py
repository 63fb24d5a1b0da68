"""A guest is somebody's own player, packed so that another process can run it."""

import os
import pickle
import sys
import uuid
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from operator import attrgetter
from pathlib import Path

from manche.engine.errors import MancheError, quoted, suggestion
from manche.engine.position import View
from manche.words import sentences, surveying

Player = Callable[[View], object]
_unpacking = False


class GuestError(MancheError):
    """The guest could not take its seat."""


@dataclass(frozen=True, slots=True)
class Guest:
    name: str  # MODULE:FUNCTION
    folders: tuple[str, ...]  # where its modules may be
    pickled: bytes | None = None  # without this, it is imported by its name
    # No survey meets the state that another has left in a player.
    visit: str = field(default_factory=lambda: uuid.uuid4().hex)

    def __str__(self) -> str:
        return self.name


def invite(player: object) -> Guest:
    """From a function, or from MODULE:FUNCTION, which may be in the current folder."""
    if _unpacking:  # or each process would start another
        raise MancheError(surveying.SURVEY_ON_IMPORT())
    folders = tuple(os.path.abspath(folder) for folder in sys.path)  # noqa: PTH100
    if isinstance(player, str):
        module, _, function = player.rpartition(":")
        folder = Path.cwd()
        if module.endswith(".py"):
            folder, module = (folder / module).parent, Path(module).stem
        if module and function:
            return Guest(f"{module}:{function}", (str(folder), *folders))
    elif callable(player):
        named = player.func if isinstance(player, partial) else player
        module = getattr(named, "__module__", None) or type(named).__module__
        function = getattr(named, "__name__", type(named).__name__)
        return Guest(f"{module}:{function}", folders, _packed(player, module))
    raise MancheError(surveying.PLAYER(text=quoted(player)))


def _packed(player: object, module_name: str) -> bytes:
    """As it stands now, with the globals that it uses: its file may be edited, or out of reach."""
    import cloudpickle

    module, package = sys.modules.get(module_name), module_name.partition(".")[0]
    theirs = package != "manche" and package not in sys.stdlib_module_names
    if module and theirs and module_name not in cloudpickle.list_registry_pickle_by_value():
        cloudpickle.register_pickle_by_value(module)
        try:
            with suppress(Exception):  # a global such as an open file: its module must be imported
                return bytes(cloudpickle.dumps(player))
        finally:
            cloudpickle.unregister_pickle_by_value(module)
    try:
        return bytes(cloudpickle.dumps(player))
    except Exception as error:
        raise MancheError(surveying.UNSENDABLE(cause=str(error))) from None


def unpack(guest: Guest) -> Player:
    """Only for the process that will run it. The guest's own code may raise anything."""
    global _unpacking
    sys.path[:0] = [folder for folder in guest.folders if folder not in sys.path]
    _unpacking = True
    player: Player = pickle.loads(guest.pickled) if guest.pickled else _imported(guest.name)
    _unpacking = False
    return player


def _imported(name: str) -> Player:
    module_name, _, function = name.rpartition(":")
    module = import_module(module_name)
    try:
        player: Player = attrgetter(function)(module)
    except AttributeError:
        names = [key for key, value in vars(module).items() if callable(value) and key[0] != "_"]
        advice = suggestion(function, names[:20]) if names else None
        where = getattr(module, "__file__", None) or module_name
        fault = surveying.NO_FUNCTION(module=where, text=quoted(function))
        raise MancheError(sentences(fault, advice)) from None
    if not callable(player):
        raise MancheError(surveying.NOT_A_FUNCTION(name=function))
    return player
