"""Whether inquiries can be answered. `haru status` runs often, so nothing heavy is imported."""

import socket
from dataclasses import dataclass, field
from typing import Any

from redis import RedisError

from haru_services.cli.launcher.connections import open_redis, redis_problem
from haru_services.cli.launcher.home import Home, with_urls_of_home
from haru_services.gateway.address import URL_KEY
from haru_shared.presence import PROBE_KEY, Presence, live_workers
from haru_shared.settings import Settings
from haru_shared.streams import rewinds

CORE_SERVICES = ("supervisor", "order", "policy", "action")
SERVICES = (*CORE_SERVICES, "gateway", "connector")
NO_WORKER = "No worker is ready for:"


@dataclass(frozen=True)
class Readiness:
    problem: str  # empty when ready
    settings: Settings
    workers: list[Presence] = field(default_factory=list)
    http_url: str | None = None
    rewinds: list[str] = field(default_factory=list)


def examine(settings: Settings) -> Readiness:
    home = Home(settings)
    launched = home.launched()
    if launched is None and home.is_held():
        return Readiness("Haru is starting or stopping.", settings)
    settings = with_urls_of_home(settings)
    if not settings.redis_url:
        return Readiness(f"Haru is not running in {home.path}. Start it with `haru up`.", settings)
    try:
        with open_redis(settings.redis_url) as redis:
            redis.set(PROBE_KEY, "", px=1)
            workers = live_workers(redis)
            http_url: Any = redis.get(URL_KEY)
            noted = rewinds.lately(redis)
    except RedisError as error:
        return Readiness(redis_problem(error), settings)

    live, problem = {worker.service for worker in workers}, ""
    if missing := [service for service in CORE_SERVICES if service not in live]:
        problem = f"{NO_WORKER} {', '.join(missing)}."
    elif hindered := _hindered(workers):
        problem = hindered
    elif launched and launched.redis_url == settings.redis_url:
        here = {worker.pid for worker in workers if worker.host == socket.gethostname()}
        if late := [pid for pid in launched.pids if pid not in here]:
            problem = f"{len(late)} of {len(launched.pids)} workers are not ready."
    http_url = http_url.decode() if http_url and "gateway" in live else None
    return Readiness(problem, settings, workers, http_url, noted)


def _hindered(workers: list[Presence]) -> str:
    """A service of which no worker can work, and why."""
    working = {worker.service for worker in workers if not worker.problem}
    services: dict[str, dict[str, None]] = {}
    for worker in workers:
        if worker.problem and worker.service not in working:
            services.setdefault(worker.problem, {})[worker.service] = None
    return "\n".join(f"{', '.join(names)}: {problem}" for problem, names in services.items())
