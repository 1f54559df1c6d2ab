import pytest

from tests.support.tournament import Event


@pytest.fixture
def event(tmp_path):
    event = Event(tmp_path)
    event.room.store.db.execute("PRAGMA synchronous = OFF")
    yield event
    event.room.store.close()
