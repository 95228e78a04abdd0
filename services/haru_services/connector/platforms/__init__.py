"""A package for each platform, which gives its class as `PLATFORM`."""

import importlib

from haru_services.connector.core.platform import Platform


def platform_named(name: str) -> type[Platform]:
    platform: type[Platform] = importlib.import_module(f"{__name__}.{name}").PLATFORM
    return platform
