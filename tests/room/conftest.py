import pytest

from tests.support.room import Evening


@pytest.fixture
def evening(tmp_path):
    evening = Evening(tmp_path)
    yield evening
    evening.room.store.close()
