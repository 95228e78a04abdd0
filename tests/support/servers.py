"""Real Redis and Postgres for the tests: containers where Docker answers, else embedded."""

import itertools
import tempfile
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
from redis import Redis

from haru_services.cli.launcher.embedded.folders import remove_socket_folder
from haru_services.cli.launcher.embedded.postgres_server import PostgresServer
from haru_services.cli.launcher.embedded.redis_server import RedisServer

REDIS_IMAGE = "redis:8.2.2-alpine"
POSTGRES_IMAGE = "postgres:18.0-alpine"


@cache
def docker_answers():
    import docker

    try:
        return docker.from_env(timeout=2).ping()
    except (docker.errors.DockerException, OSError):
        return False


@contextmanager
def embedded(kind, **options):
    """A server of one's own, which a test may stop, kill and start again."""
    with ExitStack() as cleanup:
        home = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="haru-test-")))
        home.chmod(0o711)
        cleanup.callback(remove_socket_folder, home)
        server = kind(home, **options)
        cleanup.callback(server.stop)
        server.start()
        yield server


@contextmanager
def run_redis():
    if docker_answers():
        from testcontainers.community.redis import RedisContainer

        with RedisContainer(REDIS_IMAGE) as container:
            yield f"redis://{container.get_container_host_ip()}:{container.get_exposed_port(6379)}"
    else:
        with embedded(RedisServer, fsync="no") as server:
            yield server.url


@contextmanager
def run_postgres():
    if docker_answers():
        from testcontainers.community.postgres import PostgresContainer

        with PostgresContainer(POSTGRES_IMAGE, driver=None) as container:
            yield container.get_connection_url()
    else:
        with embedded(PostgresServer, durable=False) as server:
            yield server.url


class Keyspaces:
    """Lends out the numbered databases of one Redis."""

    def __init__(self, url):
        self._url, self._free = url, list(range(16))

    @contextmanager
    def empty(self):
        number = self._free.pop(0)
        url = f"{self._url}?db={number}"
        try:
            with Redis.from_url(url) as redis:
                redis.flushdb()
            yield url
        finally:
            self._free.append(number)


class Databases:
    """Makes the databases of one Postgres. A shop is loaded once, and cloned after that."""

    def __init__(self, url):
        self._url, self._numbers, self._templates = url, itertools.count(), {}

    def empty(self):
        return self._clone("template0")

    def holding(self, shop_dir=None):
        from haru_services.action.setup import set_up

        files = sorted(Path(shop_dir).rglob("*")) if shop_dir else []
        content = tuple((file, file.read_bytes()) for file in files if file.is_file())
        if (shop_dir, content) not in self._templates:
            url = self.empty()
            set_up(url, shop_dir and Path(shop_dir))
            self._templates[shop_dir, content] = _name_in(url)
        return self._clone(self._templates[shop_dir, content])

    def drop(self, url):
        self._execute(f"DROP DATABASE IF EXISTS {_name_in(url)} WITH (FORCE)")

    def _clone(self, template):
        name = f"test_{next(self._numbers)}"
        self._execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return urlsplit(self._url)._replace(path=f"/{name}").geturl()

    def _execute(self, statement):
        with psycopg.connect(self._url, autocommit=True) as admin:
            admin.execute(statement)


def _name_in(url):
    return urlsplit(url).path.lstrip("/")
