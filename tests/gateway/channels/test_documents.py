import asyncio
import json
import os
import sys
from pathlib import Path

import jsonschema_rs

from haru_services.cli.launcher.embedded.programs import find_redis
from tests.gateway.channels.site import API_KEY, Site
from tests.gateway.channels.stand_ins import Kakao
from tests.support.harness import running_haru
from tests.support.servers import run_redis

EXAMPLES = Path(__file__).parents[3] / "examples"


async def run(*command, env=None, cwd=None):
    direct = {name: v for name, v in os.environ.items() if not name.lower().endswith("_proxy")}
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        *map(str, command), env=direct | (env or {}), cwd=cwd, stdout=pipe, stderr=pipe
    )
    output, errors = await process.communicate()
    assert process.returncode == 0, (output + errors).decode()
    return output.decode()


async def test_each_example_publisher_gets_its_answer(database_url):
    with run_redis() as redis_url:  # its own, as redis-cli reads no `?db=`
        async with running_haru(redis_url, database_url, api_key=API_KEY) as haru:
            site = await Site(haru).start_gateway()
            env = {"HARU_URL": site.url, "PATH": f"{find_redis().parent}:{os.environ['PATH']}"}
            printed = [
                await run(EXAMPLES / "publish_curl.sh", env=env),
                await run(EXAMPLES / "publish_redis_cli.sh", env=env),
                await run(sys.executable, EXAMPLES / "publish.py"),
            ]

    replies = list(map(json.loads, printed))
    assert [reply["inquiry_id"] for reply in replies] == ["curl-1", "cli-1", "python-1"]
    assert all("배송 중" in reply["text"] for reply in replies)


async def test_what_is_on_the_streams_fits_the_asyncapi_document(site):
    await site.haru.send("not an inquiry")
    await site.haru.events_of(await site.haru.say("운동화 검정 270으로 교환해 주세요"))
    await site.haru.say("감사합니다")

    document = (await site.http.get("/asyncapi.json")).json()

    assert len(document["channels"]) == 4
    for channel in document["channels"].values():
        [message] = channel["messages"].values()
        schema = message["payload"] | {"components": document["components"]}
        [(_, fields)] = await site.haru.client.redis.xrevrange(channel["address"], count=1)
        assert jsonschema_rs.is_valid(schema, json.loads(fields[b"data"]))
        assert not jsonschema_rs.is_valid(schema, {})


async def test_schemathesis_finds_no_server_error_and_nothing_undocumented(
    open_site, serve, tmp_path
):
    kakao = await serve(Kakao)
    site = await open_site(**kakao.settings, kakao_seconds=0.05, chat_rate=10_000)
    (tmp_path / "schemathesis.toml").write_text("[parameters]\nwait = 0.01\n")
    checks = "not_a_server_error,status_code_conformance,response_schema_conformance"

    report = await run(
        Path(sys.executable).with_name("schemathesis"),
        *("run", f"{site.url}/openapi.json", "--checks", checks, "--phases", "fuzzing"),
        *("--max-examples", 10, "--seed", 1, "--include-path-regex", "^/(v1|channels)/"),
        *("--suppress-health-check", "too_slow"),
        *("-H", f"Authorization: Bearer {API_KEY}", "-H", f"X-Haru-Secret: {kakao.SECRET}"),
        cwd=tmp_path,
    )

    assert "Tested: 7" in report and await site.published()
