import os
import subprocess
import sys
from pathlib import Path

from standpat.kernels.cache import source_hash

# The quickest kernel to compile, and the quickest table to build.
SCRIPT = """
import logging, numpy as np
from standpat.kernels import dealing, tables
logging.basicConfig(format="%(message)s")
logging.getLogger("standpat.compiling").setLevel("INFO")
picks, digits = np.zeros((1, 3), np.int64), np.zeros(1, np.int64)
dealing.pick_all(picks, digits, np.zeros(3, np.int64), np.array([0, 3]), 3)
print(picks.sum(), tables.keep_tables()[2].shape)
"""


def built(cache, script=SCRIPT):
    """What a new process had to build."""
    env = {**os.environ, "STANDPAT_CACHE": str(cache)}
    done = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True)
    assert done.stdout == "3 (75, 16)\n", done.stderr
    return done.stderr.splitlines()


def test_only_what_is_needed_is_built_once_and_again_if_damaged(tmp_path):
    stale = tmp_path / "compiled" / ("0" * 16)
    stale.mkdir(parents=True)
    os.utime(stale, (0, 0))
    assert built(tmp_path) == ["Compiling pick_all", "Building keep_tables"]
    assert not stale.exists()
    (folder,) = (tmp_path / "compiled").iterdir()
    folders = [folder, *folder.glob("numba-*")]
    for each in folders:
        each.chmod(0o555)
    assert built(tmp_path) == []
    for each in folders:
        each.chmod(0o755)
    for path in filter(Path.is_file, folder.rglob("*")):
        path.write_bytes(path.read_bytes()[:40])
    assert len(built(tmp_path)) == 2
    assert built(tmp_path) == []


def test_a_cache_that_cannot_be_made_costs_only_time(tmp_path):
    (tmp_path / "file").touch()
    assert len(built(tmp_path / "file" / "cache")) == 2


def test_a_numba_whose_private_classes_have_changed_costs_only_time(tmp_path):
    change = "from numba.core import caching; del caching.InTreeCacheLocator"
    assert built(tmp_path, change + SCRIPT) == ["Building keep_tables"]
    assert not list(tmp_path.rglob("*.nbc"))


def test_code_that_was_filed_under_another_signature_is_not_run(tmp_path):
    second = "dealing.pick_all(picks.astype('i4'), digits, np.zeros(3, 'i8'), np.array([0, 3]), 3)"
    assert built(tmp_path, SCRIPT + second).count("Compiling pick_all") == 2
    right, wrong = sorted(tmp_path.rglob("*.nbc"))
    right.write_bytes(wrong.read_bytes())
    assert built(tmp_path) == ["Compiling pick_all"]
    assert built(tmp_path) == []


def test_a_change_to_any_source_changes_the_key(tmp_path):
    keys = {source_hash(tmp_path)}
    for part in ("kernels", "rankings", "core"):
        (tmp_path / part).mkdir()
        (tmp_path / part / "helper.py").write_text("x = 1")
        keys.add(source_hash(tmp_path))
    assert len(keys) == 4


def test_the_package_the_room_and_best_play_need_neither_numpy_nor_numba():
    script = (
        "import sys, standpat, standpat.cli.app, standpat.web.app; standpat.best_play('Q8A4');"
        "print({'numpy', 'numba'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
