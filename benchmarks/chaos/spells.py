"""Faults of a server that pass: each lasts for as long as its block."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from benchmarks.chaos.cluster import ROLE, Cluster

CONNECTIONS_LEFT = 2  # for eight workers


@contextmanager
def _redis_killed(cluster: Cluster) -> Iterator[None]:
    cluster.redis.master.kill()
    yield
    cluster.redis.start_master()


@contextmanager
def _redis_full(cluster: Cluster) -> Iterator[None]:
    cluster.redis.master.admin.config_set("maxmemory", 1)
    yield
    cluster.redis.master.admin.config_set("maxmemory", 0)


@contextmanager
def _postgres_killed(cluster: Cluster) -> Iterator[None]:
    cluster.crash_postgres()
    yield
    cluster.postgres.start()


@contextmanager
def _postgres_read_only(cluster: Cluster) -> Iterator[None]:
    setting, reload = "default_transaction_read_only", "SELECT pg_reload_conf()"
    cluster.administer(f"ALTER SYSTEM SET {setting} = on", reload)
    yield
    cluster.administer(f"ALTER SYSTEM RESET {setting}", reload)


@contextmanager
def _postgres_exhausted(cluster: Cluster) -> Iterator[None]:
    cluster.administer(
        f"ALTER ROLE {ROLE} CONNECTION LIMIT {CONNECTIONS_LEFT}",
        f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = '{ROLE}'",
    )
    yield
    cluster.administer(f"ALTER ROLE {ROLE} CONNECTION LIMIT -1")


# By the server that they strike, and what they do to it.
SPELLS: dict[tuple[str, str], Callable[[Cluster], AbstractContextManager[None]]] = {
    ("redis", "killed"): _redis_killed,
    ("redis", "full"): _redis_full,
    ("postgres", "killed"): _postgres_killed,
    ("postgres", "read-only"): _postgres_read_only,
    ("postgres", "out of connections"): _postgres_exhausted,
}
