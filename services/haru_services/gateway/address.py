"""Where the gateway listens. The command line reads this too, so it imports no web library."""

import socket

from pydantic import Field

from haru_shared.settings import EnvSettings

URL_KEY = "haru:http_url"


class HttpSettings(EnvSettings):
    http_host: str = "127.0.0.1"
    http_port: int = Field(8080, ge=0, le=65535)
    public_url: str = Field("", pattern=r"^(https?://[^/\s]+/?)?$")  # as staff reach it


def family_of(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET
