"""A webhook receiver is down for a minute, under the real `haru up` and its default schedule.

Half way through, the gateway is killed. Run from the repository's root:

    python -m benchmarks.webhook_outage
"""

import asyncio
import os
import signal
import tempfile
import time
from pathlib import Path

from standardwebhooks import Webhook

from haru_shared.public import EVENTS, REPLIES
from tests.gateway.channels.stand_ins import Server
from tests.support.harness import until
from tests.support.processes import Commands

OUTAGE_SECONDS = 60
CUSTOMERS = ("C001", "C002", "C003")
TEXTS = [
    "주문한 거 언제 와요?",
    "무드등 재고 있어요?",
    "제주도 배송비 얼마예요?",
    "상담원 연결해 주세요",
] * 5


async def measure(commands: Commands) -> None:
    receiver = await Server().up()
    receiver.down()
    secret = commands.run("webhooks", "add", "receiver", receiver.url).stdout.strip()
    began = time.monotonic()
    for number, text in enumerate(TEXTS, 1):
        for customer in CUSTOMERS:
            commands.say(text, customer=customer)
        if number == len(TEXTS) // 2:
            os.kill(commands.pids("gateway")[0], signal.SIGKILL)
        await asyncio.sleep(began + OUTAGE_SECONDS * number / len(TEXTS) - time.monotonic())

    published = {"reply": commands.entries(REPLIES), "event": commands.entries(EVENTS)}
    total = sum(map(len, published.values()))
    await receiver.up()
    back = time.monotonic()
    await until(lambda: len(receiver.received) >= total, 600)
    waited = time.monotonic() - back

    got = [Webhook(secret).verify(each.body, each.headers) for each in receiver.received]
    for noun, entries in published.items():
        for conversation in {entry["conversation_id"] for entry in entries}:
            sent = [each["data"] for each in got if each["type"].startswith(noun)]
            theirs = [data for data in sent if data["conversation_id"] == conversation]
            assert theirs == [e for e in entries if e["conversation_id"] == conversation]
    print(f"down for {back - began:.0f} s; {len(got)} of {total} arrived, verified and in order")
    print(f"the last came {waited:.0f} s after the receiver was back")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o711)
        commands = Commands(Path(folder, "home"), http_port=0)
        try:
            commands.up()
            asyncio.run(measure(commands))
        finally:
            commands.close()


if __name__ == "__main__":
    main()
