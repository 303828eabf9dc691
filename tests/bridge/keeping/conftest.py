import pytest

from tests.support.redis_server import RedisServer
from tests.support.room_clients import MASKS, Network


@pytest.fixture
def redis(tmp_path):
    with RedisServer(tmp_path) as server:
        yield server


@pytest.fixture(params=["sqlite", "redis"])
def store(request, tmp_path):
    return tmp_path / "store" if request.param == "sqlite" else request.getfixturevalue("redis").url


@pytest.fixture
async def net():
    """Name it after `store` or `redis`, so that its servers stop before Redis does."""
    async with Network(MASKS) as network:
        yield network
