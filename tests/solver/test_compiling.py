import os
import shutil

import pytest

from manche.solver import compiling


@pytest.fixture
def kernel(tmp_path, monkeypatch):
    """A copy of the compiled sources, as in a fresh installation."""
    copy = tmp_path / "kernel"
    shutil.copytree(compiling._KERNEL, copy, ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.setattr(compiling, "_KERNEL", copy)
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    return copy


def test_a_change_to_any_compiled_file_changes_the_cache(kernel):
    folder = compiling.cache_folder.__wrapped__
    first = folder()
    assert folder() == first
    source = kernel / "piles.py"
    times = source.stat()
    source.write_bytes(source.read_bytes() + b"\n")
    os.utime(source, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert folder() != first


def test_the_cache_falls_back_to_the_user_and_then_to_nowhere(kernel, tmp_path):
    folder = compiling.cache_folder.__wrapped__
    (kernel / "__pycache__").touch()  # a file in the way stops even root
    assert folder().parent == tmp_path / "cache"
    shutil.rmtree(tmp_path / "cache")
    (tmp_path / "cache").touch()
    assert folder() is None
