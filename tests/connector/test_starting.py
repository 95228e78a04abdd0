"""`haru up` runs a connector only once one is needed."""

import asyncio

from tests.gateway.console.desk import Desk, add_account
from tests.support.platforms.naver import FIELDS, Naver
from tests.support.processes import Commands


async def test_connecting_starts_a_connector_and_the_check_says_which_reads_work(tmp_path):
    async with Naver() as store:
        settings = {"platform_history_days": 1, "platform_calls_per_second": 100}
        haru = Commands(tmp_path / "home", naver_url=store.url, **settings)
        try:
            status = await asyncio.to_thread(haru.up)
            assert "connector" not in {worker["service"] for worker in status["workers"]}
            await add_account(status["database_url"], "owner")
            async with Desk(status["http_url"]) as desk:
                await desk.log_in("owner")
                assert (await desk.submit("platforms/naver/connect", **FIELDS)).status_code == 303
            store.fail("/qnas", *[403] * 20)
            checked = await asyncio.to_thread(haru.run, "connect", "check")
        finally:
            await asyncio.to_thread(haru.close)

    lines = [line.split()[1:3] for line in checked.stdout.splitlines()]
    assert lines[0] == ["orders", "works"] and lines[-1] == ["questions", "FAILS:"]
    assert checked.returncode == 1 and not store.writes
    assert (haru.home / "secret.key").stat().st_mode & 0o077 == 0
    assert FIELDS["client_secret"] not in haru.log.read_text()
