import asyncio
import json

import pytest

from haru_services.cli.launcher.embedded.redis_server import RedisServer
from tests.gateway.channels.site import API_KEY, Site, bearer
from tests.support.harness import running_haru, until
from tests.support.servers import embedded

NO_SUPERVISOR = ["action"]


async def test_bad_input_is_refused_with_its_cause_before_anything_is_published(open_site):
    site = await open_site(services=NO_SUPERVISOR)
    good = site.inquiry()

    async def endless():
        for _ in range(300):
            yield b" " * 1024

    for body, headers, status, cause in [
        ("{", {"Authorization": ""}, 401, "Bearer"),
        ("{", bearer("haru_wrong"), 401, "unknown"),
        (json.dumps(good | {"text": "a" * 300_000}), {}, 413, "262144"),
        (endless(), {}, 413, "262144"),
        ("{", {}, 422, "JSON"),
        ("", {}, 422, "JSON"),
        (b'{"text": "\xff"}', {}, 422, "UTF-8"),
        ("[" * 5000, {}, 422, "JSON"),
        (json.dumps(good | {"text": "\ud800"}), {}, 422, "JSON"),
        (json.dumps(good | {"text": "가" * 4001}), {}, 422, "body.text"),
        (json.dumps(good | {"customer_id": "a\0"}), {}, 422, "body.customer_id"),
        (json.dumps(good | {"mode": "reckless"}), {}, 422, "body.mode"),
        ("{}", {}, 422, "body.inquiry_id"),
    ]:
        refused = await site.http.post("/v1/inquiries", content=body, headers=headers)
        assert refused.status_code == status and cause in refused.json()["detail"], refused.text
    assert (await site.post(good, wait="nan")).status_code == 422
    assert await site.published() == []


async def test_everything_is_closed_until_a_key_is_made_and_a_key_keeps_to_its_scope(open_site):
    site = await open_site(services=NO_SUPERVISOR, api_key=None)
    for path in ("/v1/inquiries", "/v1/updates", "/channels/chatwoot", "/channels/kakao"):
        assert (await site.http.post(path, json={})).status_code == 401
    assert (await site.http.get("/widget/haru.js")).status_code == 404

    key = (await site.command("keys", "create", "desk", "--scope", "inquiries")).stdout.strip()
    site.http.headers.update(bearer(key))
    assert (await site.command("keys", "create", "desk")).exit_code == 1
    assert (await site.post(site.inquiry())).status_code == 202
    assert (await site.http.get("/v1/inquiries/i-1")).status_code == 403
    assert (await site.http.post("/v1/updates", json={})).status_code == 403
    assert key.removeprefix("haru_") not in str(site.rows("SELECT * FROM api_keys"))

    assert (await site.command("keys", "revoke", "desk")).exit_code == 0
    assert (await site.post(site.inquiry())).status_code == 401
    [listed] = json.loads((await site.command("keys", "list", "--json")).stdout)
    assert listed["scopes"] == ["inquiries"] and listed["revoked_at"]
    assert "desk" in (await site.command("keys", "list")).stdout


async def test_a_key_past_its_rate_is_refused_by_every_gateway_and_other_keys_are_not(open_site):
    site = await open_site(services=NO_SUPERVISOR, api_rate=3)
    other = (await site.command("keys", "create", "other")).stdout.strip()
    taken = [(await site.post(site.inquiry())).status_code for _ in range(3)]
    await site.start_gateway()

    refused = await site.post(site.inquiry())

    assert taken == [202] * 3
    assert (refused.status_code, refused.json()["error"]) == (429, "rate_limited")
    assert 1 <= int(refused.headers["retry-after"]) <= 60
    assert (await site.post(site.inquiry(), headers=bearer(other))).status_code == 202


@pytest.mark.parametrize("ran_before", [False, True])
async def test_overload_becomes_a_queue_then_a_refusal_and_clears_by_itself(open_site, ran_before):
    site = await open_site(services=["action", *["supervisor"] * ran_before], max_backlog=3)
    await site.haru.stop("supervisor")

    responses = [await site.post(site.inquiry("안녕하세요")) for _ in range(4)]
    await site.haru.start("supervisor")

    assert [response.status_code for response in responses] == [202, 202, 202, 503]
    assert responses[3].json()["error"] == "overloaded" and responses[3].headers["retry-after"]

    async def taken():
        return (await site.post(site.inquiry("안녕하세요"))).status_code == 202

    await until(taken)


async def test_while_redis_is_down_the_answer_is_503_and_afterwards_all_goes_on(database_url):
    with embedded(RedisServer, fsync="always") as redis:
        services = ["action", "supervisor"]
        async with running_haru(
            redis.url, database_url, services=services, api_key=API_KEY
        ) as haru:
            site = await Site(haru).start_gateway()
            inquiry = site.inquiry("안녕하세요")
            assert (await site.post(site.inquiry("안녕하세요"), wait=30)).status_code == 200

            await asyncio.to_thread(redis.stop)
            refused = await site.post(inquiry)
            await asyncio.to_thread(redis.start)
            answered = await site.post(inquiry, wait=50)
            await site.http.aclose()

    assert refused.status_code == 503 and "Redis" in refused.json()["detail"]
    assert answered.status_code == 200
