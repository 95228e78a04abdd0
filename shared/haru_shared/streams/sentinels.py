"""A Redis URL that names Sentinels: `redis+sentinel://USER:PASSWORD@HOST:PORT,…/MASTER/DB`.

redis-py finds the master and follows it, but reads no URL of this kind.
"""

from dataclasses import dataclass
from typing import Any, Self
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from redis.asyncio import BlockingConnectionPool
from redis.asyncio import sentinel as library
from redis.connection import parse_url

PORT = 26379
ASK_SECONDS = 1.0  # then the next Sentinel is asked


@dataclass(frozen=True)
class Sentinels:
    addresses: list[tuple[str, int]]
    master: str
    tls: bool
    options: dict[str, Any]  # of a connection to the master
    own_options: dict[str, Any]  # of a connection to a Sentinel

    @classmethod
    def named_in(cls, url: str) -> Self | None:
        scheme, _, rest = url.partition("+sentinel://")
        if scheme not in ("redis", "rediss"):
            return None
        place, _, query = rest.partition("?")
        servers, _, path = place.partition("/")
        login, at, hosts = servers.rpartition("@")
        master, _, database = path.partition("/")
        addresses = [urlsplit(f"//{host}") for host in hosts.split(",")]
        if not master or not all(address.hostname for address in addresses):
            raise ValueError("write Sentinels as redis+sentinel://HOST:PORT,HOST:PORT/MASTER")
        given, tls = dict(parse_qsl(query)), scheme == "rediss"
        own: dict[str, Any] = {
            name: given.pop(f"sentinel_{name}", None) for name in ("username", "password")
        }
        options = parse_url(f"redis://{login}{at}/{database}?{urlencode(given)}")  # type: ignore[no-untyped-call]
        own |= {name: value for name, value in options.items() if name.startswith("ssl_")}
        own |= {"ssl": tls, "socket_timeout": ASK_SECONDS, "socket_connect_timeout": ASK_SECONDS}
        found = [(address.hostname or "", address.port or PORT) for address in addresses]
        return cls(found, unquote(master), tls, options, own | {"protocol": 2})

    @property
    def connection_class(self) -> type[library.SentinelManagedConnection]:
        return _SecureConnection if self.tls else _Connection

    def pool(self, **options: Any) -> BlockingConnectionPool:
        manager = library.Sentinel(self.addresses, sentinel_kwargs=self.own_options)
        options |= self.options | {"connection_class": self.connection_class}
        return _Pool(self.master, manager, **options)  # type: ignore[no-untyped-call]


class _Connection(library.SentinelManagedConnection):
    async def send_packed_command(self, command: Any, check_health: bool = True) -> None:
        # Left to itself, a command that is tried again goes to the old master for ever.
        if not self.is_connected:
            await self.connect()  # type: ignore[no-untyped-call]
        await super().send_packed_command(command, check_health)


class _SecureConnection(_Connection, library.SentinelManagedSSLConnection):
    pass


class _Pool(library.SentinelConnectionPool, BlockingConnectionPool):  # type: ignore[misc]
    async def aclose(self) -> None:
        await super().aclose()
        await self.sentinel_manager.aclose()
