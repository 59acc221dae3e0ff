import pytest

from tests.support.sessions import FakeTime, MemoryStorage


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def time():
    return FakeTime()
