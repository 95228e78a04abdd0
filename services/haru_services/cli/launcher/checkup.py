"""Trying each server. Every line that comes back says what is wrong and what to do."""

from typing import Any

from redis import RedisError

from haru_services.cli.launcher.connections import libpq_url, open_redis, redis_problem
from haru_services.cli.launcher.embedded.programs import OLDEST_POSTGRES, OLDEST_REDIS
from haru_shared import outages
from haru_shared.presence import PROBE_KEY

NEARLY_FULL = 0.9
QDRANT_SECONDS = 5
_PROBE = "redis.call('XADD', KEYS[1], '*', 'data', '') return redis.call('DEL', KEYS[1])"

_POSTGRES = """
    SELECT current_setting('server_version_num')::int / 10000 AS major,
        current_setting('transaction_read_only') = 'on' AS read_only,
        to_regclass('shop') IS NOT NULL AS set_up,
        pg_has_role(to_regrole(:reader), 'MEMBER') AS may_read
"""


def redis_problems(url: str) -> list[str]:
    try:
        with open_redis(url) as redis:
            info: Any = redis.info()
            if int((version := str(info["redis_version"])).split(".")[0]) < OLDEST_REDIS:
                return [f"Haru needs Redis {OLDEST_REDIS} or later; this is {version}."]
            redis.set(PROBE_KEY, "", px=1)
            redis.register_script(_PROBE)([f"{PROBE_KEY}:stream"])
    except RedisError as error:
        return [redis_problem(error)]
    limit = info.get("maxmemory", 0)
    faults = {
        "Redis keeps no append-only file, so a restart loses inquiries. Set appendonly to yes.": (
            info.get("aof_enabled") == 0
        ),
        "Redis may evict Haru's keys. Set maxmemory-policy to noeviction.": (
            limit and info.get("maxmemory_policy") != "noeviction"
        ),
        f"Redis is nearly full. {outages.Outage.REDIS_FULL.remedy}": (
            limit and info["used_memory"] > limit * NEARLY_FULL
        ),
    }
    return [problem for problem, found in faults.items() if found]


def postgres_problems(url: str) -> list[str]:
    import sqlalchemy as sa  # slow to import

    from haru_shared.db.postgres import connect_blocking, encoding_problem
    from haru_shared.db.tables import READER_ROLE

    try:
        with connect_blocking(libpq_url(url)).connect() as connection:
            found = connection.execute(sa.text(_POSTGRES), {"reader": READER_ROLE}).one()
            if problem := encoding_problem(connection):
                return [problem]
    except sa.exc.DBAPIError as error:
        outage, words = outages.of_postgres(error), str(error.orig).partition("\n")[0]
        return [f"{outage} ({words})"]
    faults = {
        f"Haru needs Postgres {OLDEST_POSTGRES} or later; this is {found.major}.": (
            found.major < OLDEST_POSTGRES
        ),
        str(outages.Outage.POSTGRES_READ_ONLY): found.read_only,
        "The store is not set up. Run `haru setup`.": not found.set_up,
        f"The database user lacks the role {READER_ROLE}. Have an administrator grant it.": (
            found.set_up and not found.may_read
        ),
    }
    return [problem for problem, is_found in faults.items() if is_found]


def qdrant_problems(url: str) -> list[str]:
    from qdrant_client import QdrantClient
    from qdrant_client.http.exceptions import ApiException, UnexpectedResponse

    try:
        client = QdrantClient(url=url, timeout=QDRANT_SECONDS, check_compatibility=False)
    except ValueError:
        return ["HARU_QDRANT_URL is not a URL. Write it as http://HOST:6333."]
    try:
        client.get_collections()
    except UnexpectedResponse as error:
        return [f"Qdrant answers {error.status_code}. Check HARU_QDRANT_URL; Haru sends no key."]
    except ApiException:
        return [str(outages.Outage.QDRANT_SILENT)]
    finally:
        client.close()
    return []
