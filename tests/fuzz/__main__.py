"""python -m tests.fuzz TARGET FOLDER [libFuzzer's flags]. It needs `pip install atheris`."""

import sys
from pathlib import Path

import atheris

_CAPS = ["-timeout=5", "-rss_limit_mb=600", "-max_total_time=240", "-print_final_stats=1"]

with atheris.instrument_imports(include=["standpat", "zipfile"]):
    from tests.fuzz.targets import TARGETS

name, folder, *flags = sys.argv[1:]
target, seeds = TARGETS[name]
corpus = Path(folder, name)
corpus.mkdir(parents=True, exist_ok=True)
for place, seed in enumerate(seeds):
    (corpus / f"seed-{place}").write_bytes(seed)
atheris.Setup([name, str(corpus), f"-artifact_prefix={corpus}-", *_CAPS, *flags], target)
atheris.Fuzz()
