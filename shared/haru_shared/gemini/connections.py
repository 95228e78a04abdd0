"""Connections for hundreds of calls at once.

The SDK can send through httpx2 or aiohttp. httpx2 costs several times as much for each request,
and more the larger its pool.
"""

from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp
import httpx2
from google.genai import types

GOOGLE = "https://generativelanguage.googleapis.com/"


def open_session(base_url: str | None) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(limit=0),
        cookie_jar=aiohttp.DummyCookieJar(),
        # `trust_env` would read the variables again for each request, in a thread.
        proxy=_proxy_for(base_url or GOOGLE),
    )


def options_for(session: aiohttp.ClientSession, base_url: str | None) -> types.HttpOptions:
    return types.HttpOptions(
        base_url=base_url,
        aiohttp_client=session,
        async_client_args={
            "ssl": httpx2.create_ssl_context(),  # the machine's trust store, not the SDK's bundle
            "allow_redirects": False,  # the key would go along
        },
        # Left unset, the SDK sends a dropped request again, and no budget counts that.
        retry_options=types.HttpRetryOptions(attempts=1),
    )


def _proxy_for(url: str) -> str | None:
    parts, proxies = urlsplit(url), getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(parts.netloc):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"
