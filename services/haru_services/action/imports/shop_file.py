"""Reading `shop.toml`, and the files beside it that shape how Haru speaks."""

import difflib
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import BaseModel, ValidationError

from haru_prompts.modes import ModeError, find_mode
from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.text import decode
from haru_shared.messages.shop import Shop

FROM_OTHER_FILES = {"persona", "preferences", "modes", "platforms"}
MAX_BYTES = 1 << 20


def read_shop(path: Path) -> Shop:
    """`path` is a `shop.toml`; SOUL.md, USER.md and modes/*.md are taken from its folder."""
    folder = path.parent
    if not path.is_file():
        raise ImportRefused(f"{path}: no such file. `haru init {folder}` writes one.")
    modes = {mode.stem: _text_of(mode) for mode in sorted(folder.glob("modes/*.md"))}
    voice = {"persona": _text_of(folder / "SOUL.md"), "preferences": _text_of(folder / "USER.md")}
    return parse_shop(path.name, _bytes_of(path), **voice, modes=modes)


def parse_shop(name: str, content: bytes, **beside: object) -> Shop:
    table = parse_toml(name, content)
    problems = [f"{name}: {cause}" for cause in _unknown_keys(table, Shop)]
    try:
        shop = Shop.model_validate(table | beside)
    except ValidationError as error:
        raise ImportRefused(*problems, *describe(name, error)) from None
    problems += [f"{name}: {cause}" for cause in _contradictions(shop)]
    if problems:
        raise ImportRefused(*problems)
    return shop


def parse_toml(name: str, content: bytes) -> dict[str, Any]:
    if len(content) > MAX_BYTES:
        raise ImportRefused(f"{name}: larger than the limit of 1 MB")
    try:
        return tomllib.loads("\n".join(decode(name, content).rstrip("\x1a").splitlines()))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise ImportRefused(f"{name}: not valid TOML: {error}") from None


def describe(name: str, error: ValidationError) -> list[str]:
    return [f"{name}: {'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()]


def _unknown_keys(table: dict[str, Any], model: type[BaseModel], prefix: str = "") -> Iterator[str]:
    known = [key for key in model.model_fields if key not in FROM_OTHER_FILES]
    for key, value in table.items():
        if key not in known:
            close = difflib.get_close_matches(key.lower(), known, n=1)
            hint = f"did you mean {close[0]}?" if close else f"the keys here are {', '.join(known)}"
            yield f"unknown key {prefix}{key}; {hint}"
            continue
        annotation = model.model_fields[key].annotation
        for inner in (annotation, *get_args(annotation)):
            if isinstance(value, dict) and isinstance(inner, type) and issubclass(inner, BaseModel):
                yield from _unknown_keys(value, inner, f"{prefix}{key}.")


def _contradictions(shop: Shop) -> Iterator[str]:
    if not shop.name.strip():
        yield "name: the shop needs a name"
    try:
        ZoneInfo(shop.timezone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        yield f"timezone: {shop.timezone!r} is not a time zone, such as Asia/Seoul"
    for mode in dict.fromkeys((shop.mode, *shop.modes)):
        try:
            find_mode(mode, shop.modes)
        except ModeError as error:
            yield str(error)
    waiver = shop.rules.return_fee_waiver
    if waiver and shop.tiers and waiver.tier not in shop.tiers:
        yield f"rules.return_fee_waiver.tier: {waiver.tier!r} is not among tiers"


def _bytes_of(path: Path) -> bytes:
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise ImportRefused(f"{path.name}: larger than the limit of 1 MB")
    return content


def _text_of(path: Path) -> str:
    if not path.is_file():
        return ""
    return "\n".join(decode(path.name, _bytes_of(path)).splitlines()).strip()
