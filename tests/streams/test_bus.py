import asyncio

from redis import Redis

from haru_shared.streams import bus
from haru_shared.streams.bus import Bus
from tests.support.harness import until


async def test_a_silent_connection_is_replaced_and_its_command_sent_again(redis_url, monkeypatch):
    monkeypatch.setattr(bus, "SILENCE_SECONDS", 0.2)
    reader, blocked = Bus(redis_url), set()

    def blocked_on_a_second_connection():
        blocked.update(client["id"] for client in redis.client_list() if client["cmd"] == "blpop")
        return len(blocked) > 1

    with Redis.from_url(redis_url, protocol=2) as redis:
        answer = reader.call("BLPOP", "nothing", 0)
        await until(blocked_on_a_second_connection)
    answer.cancel()

    assert await asyncio.wait_for(reader.call("PING"), 30) == b"PONG"
    await reader.close()
