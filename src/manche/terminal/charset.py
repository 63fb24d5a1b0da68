"""Whether the terminal can show Unicode and colour."""

import codecs
import locale
import os
import sys
from typing import TextIO

PLAINLY = "manche.plainly"  # for an encoding's `errors`
_TYPEWRITTEN = str.maketrans({"’": "'", "„": '"', "“": '"', "…": "...", "œ": "oe", "\u00a0": " "})


def _plainly(error: UnicodeError) -> tuple[str, int]:
    """A translation's typography as a typewriter has it, and anything else by its number."""
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(_TYPEWRITTEN)
    return text.encode("ascii", "backslashreplace").decode(), error.end


codecs.register_error(PLAINLY, _plainly)


def shows_unicode(stream: TextIO | None) -> bool:
    """Whether the terminal behind `stream` is UTF-8."""
    if not _is_utf8(getattr(stream, "encoding", None) or "ascii"):
        return False
    if os.name == "nt":
        return True
    if _began_in_the_c_locale() and not os.environ.get("LC_ALL"):
        return "utf" in os.environ.get("LANG", "").lower()
    return _is_utf8(locale.getencoding())


def _began_in_the_c_locale() -> bool:
    """Python then writes UTF-8 anyway, and sets LC_CTYPE, so the locale looks like UTF-8."""
    if sys.version_info < (3, 15):  # from then on, UTF-8 mode is no sign of that
        return bool(sys.flags.utf8_mode) and os.environ.get("LC_CTYPE") == "C.UTF-8"
    import ctypes

    ctypes.pythonapi.PyConfig_Get.restype = ctypes.py_object
    return bool(ctypes.pythonapi.PyConfig_Get(b"coerce_c_locale"))


def _is_utf8(encoding: str) -> bool:
    return encoding.lower().replace("-", "") in ("utf8", "cp65001")


def wants_colour() -> bool:
    # The old Windows console prints colour codes as text. Its successors name themselves.
    able = os.name != "nt" or "WT_SESSION" in os.environ or "TERM" in os.environ
    return able and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
