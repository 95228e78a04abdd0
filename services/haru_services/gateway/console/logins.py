"""The limit on login attempts, and the link that makes the first account. Kept in Redis."""

import logging
import math
import secrets

from redis.asyncio import Redis

from haru_prompts.screens import console_messages as says
from haru_services.gateway.accounts import digest, plain_name
from haru_services.gateway.console.problems import Problem
from haru_services.gateway.console.rendering import link
from haru_services.gateway.console.visit import Visit

log = logging.getLogger(__name__)

WINDOW_SECONDS = 15 * 60
# The tightest limit is on the pair, so that one stranger cannot lock a member of staff out.
MOST_FOR_PAIR, MOST_FOR_ADDRESS, MOST_FOR_NAME = 5, 30, 50
SETUP_SECONDS = 24 * 60 * 60

# Counted before the password is checked, or guesses sent together would all be tried.
_ATTEMPT = """
for n, key in ipairs(KEYS) do
  if tonumber(redis.call('GET', key) or 0) >= tonumber(ARGV[n + 1]) then
    return math.max(redis.call('TTL', key), 1)
  end
end
for _, key in ipairs(KEYS) do
  if redis.call('INCR', key) == 1 then redis.call('EXPIRE', key, ARGV[1]) end
end
return 0
"""
_FORGIVE = """
redis.call('DEL', KEYS[1])
for n = 2, #KEYS do
  if redis.call('DECR', KEYS[n]) <= 0 then redis.call('DEL', KEYS[n]) end
end
"""


async def password_is_right(visit: Visit, name: str, password: str) -> bool:
    redis, client = visit.console.gateway.worker.redis, visit.request.client
    address, name = client.host if client else "", plain_name(name)
    counted = (("pair", address, name), ("address", address), ("name", name))
    keys = [f"haru:logins:{digest(*parts)}" for parts in counted]
    limits = (MOST_FOR_PAIR, MOST_FOR_ADDRESS, MOST_FOR_NAME)
    if wait := await visit.in_time(
        redis.register_script(_ATTEMPT)(keys, [WINDOW_SECONDS, *limits])
    ):
        raise Problem(says.TOO_MANY_LOGINS.format(minutes=math.ceil(wait / 60)), 429)
    if right := await visit.console.accounts.has_password(name, password):
        await visit.in_time(redis.register_script(_FORGIVE)(keys))
    return right


async def offer_setup(redis: Redis, url: str) -> None:
    token = secrets.token_urlsafe(24)
    await redis.set(_setup_key(token), 1, ex=SETUP_SECONDS)
    log.info("Open %s%s to make the first staff account", url, link("setup", token=token))


async def check_setup(visit: Visit, token: str) -> None:
    """A link works for a day, and only while there is no account."""
    offered = await visit.in_time(visit.console.gateway.worker.redis.exists(_setup_key(token)))
    if not offered or await visit.console.accounts.exist():
        raise Problem(says.BAD_SETUP_LINK, 403)


def _setup_key(token: str) -> str:
    return f"haru:console-setup:{digest(token)}"
