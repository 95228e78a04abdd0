"""The gateway's CPU time for each inquiry, under the real `haru up`. Run from the root:

python -m benchmarks.http_api
"""

import asyncio
import json
import tempfile
import time
from pathlib import Path

import httpx2
import psutil

from haru_shared.public import INQUIRIES, REPLIES
from tests.support.processes import Commands, wait_for

COUNT, IN_FLIGHT, KEY = 1000, 16, "benchmark"


def inquiry(way: str, number: int) -> dict[str, str]:
    ids = {"inquiry_id": f"{way}-{number}", "conversation_id": f"{way}-{number}"}
    return ids | {"customer_id": "C001", "text": "이어폰 언제 와요?"}


def on_the_stream(commands: Commands) -> None:
    for number in range(COUNT):
        commands.redis.xadd(INQUIRIES, {"data": json.dumps(inquiry("stream", number))})
    wait_for(lambda: commands.redis.xlen(REPLIES) >= COUNT)
    time.sleep(1)  # for the gateway to copy the last


async def over_http(url: str) -> None:
    numbers, headers = iter(range(COUNT)), {"Authorization": f"Bearer {KEY}"}

    async def ask() -> None:
        async with httpx2.AsyncClient(headers=headers, timeout=90, trust_env=False) as http:
            for number in numbers:
                reply = await http.post(f"{url}/v1/inquiries?wait=60", json=inquiry("http", number))
                assert reply.status_code == 200, reply.text

    await asyncio.gather(*(ask() for _ in range(IN_FLIGHT)))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o711)
        commands = Commands(Path(folder, "home"), http_port=0, api_key=KEY)
        try:
            url = commands.up()["http_url"]
            gateway = psutil.Process(commands.pids("gateway")[0])
            print(f"to start: {sum(gateway.cpu_times()[:2]):.1f} s of CPU")
            for name, run in {
                "published on the stream": lambda: on_the_stream(commands),
                "posted with ?wait": lambda: asyncio.run(over_http(url)),
            }.items():
                before = sum(gateway.cpu_times()[:2])
                run()
                spent = sum(gateway.cpu_times()[:2]) - before
                print(f"{name}: {1000 * spent / COUNT:.1f} ms of CPU each")
        finally:
            commands.close()


if __name__ == "__main__":
    main()
