from tests.support.standin import Bot
from tests.support.standin.waiting import until


async def test_a_connected_bot_touches_its_health_file(discord, database, tmp_path):
    file = tmp_path / "healthy"
    async with Bot(discord, tmp_path, database, env={"HEALTH_FILE": str(file)}):
        assert await until(file.exists, 20)
