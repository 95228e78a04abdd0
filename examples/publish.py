"""Publishes on the stream and prints the answer. HARU_REDIS_URL is the one in `haru status`."""

import json
import os

from redis import Redis

if not (url := os.environ.get("HARU_REDIS_URL")):
    raise SystemExit("Set HARU_REDIS_URL to the one that `haru status` prints.")

redis = Redis.from_url(url, protocol=2, decode_responses=True)
inquiry = {
    "inquiry_id": "python-1",
    "conversation_id": "python",
    "customer_id": "C001",
    "text": "이어폰 언제 와요?",
}

newest = redis.xrevrange("haru:replies", count=1)
position = newest[0][0] if newest else "0"
redis.xadd("haru:inquiries", {"data": json.dumps(inquiry)})
while True:
    for _, entries in redis.xread({"haru:replies": position}, block=2000):
        for entry_id, fields in entries:
            position, reply = entry_id, json.loads(fields["data"])
            if (reply["inquiry_id"], reply["kind"]) == (inquiry["inquiry_id"], "answer"):
                print(fields["data"])
                raise SystemExit
