from contextlib import closing

import pytest

from standpat.archive.importing import Import
from standpat.archive.store import open_archive


@pytest.fixture
def db(tmp_path):
    with closing(open_archive(tmp_path)) as opened:
        yield opened


@pytest.fixture
def take(db, tmp_path):
    """Imports some text for a person, and gives the report."""

    def take(text, person="Me", name="hands.txt"):
        upload = tmp_path / "upload"
        upload.write_bytes(text if isinstance(text, bytes) else text.encode())
        job = Import(db, person, lambda report: None)
        job.run(upload, name)
        return job.report

    return take
