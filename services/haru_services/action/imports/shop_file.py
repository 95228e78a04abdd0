"""Reading `shop.toml`, and the files beside it that shape how Haru speaks."""

import difflib
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_args
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from pydantic import BaseModel, ValidationError

from haru_prompts.modes import ModeError, find_mode
from haru_prompts.screens.imports import on_files
from haru_prompts.screens.imports.remark import (
    Remark,
    outside_the_console,
    quoted,
)
from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.text import decode
from haru_shared.messages.shop import Shop

FROM_OTHER_FILES = {"persona", "preferences", "modes", "platforms", "demo"}
MAX_BYTES = 1 << 20


def read_shop(path: Path) -> Shop:
    """`path` is a `shop.toml`; SOUL.md, USER.md and modes/*.md are taken from its folder."""
    folder = path.parent
    if not path.is_file():
        absence = f"{path}: no such file. `haru init {folder}` writes one."
        raise ImportRefused(outside_the_console(absence))
    modes = {mode.stem: _text_of(mode) for mode in sorted(folder.glob("modes/*.md"))}
    voice = {"persona": _text_of(folder / "SOUL.md"), "preferences": _text_of(folder / "USER.md")}
    return parse_shop(path.name, _bytes_of(path), **voice, modes=modes)


def parse_shop(name: str, content: bytes, **beside: object) -> Shop:
    table = parse_toml(name, content)
    problems = [on_files.IN_FILE(file=name, cause=cause) for cause in _unknown_keys(table, Shop)]
    try:
        shop = Shop.model_validate(table | beside)
    except ValidationError as error:
        raise ImportRefused(*problems, *describe(name, error)) from None
    problems += [on_files.IN_FILE(file=name, cause=cause) for cause in _contradictions(shop)]
    if problems:
        raise ImportRefused(*problems)
    return shop


def parse_toml(name: str | Remark, content: bytes) -> dict[str, Any]:
    if len(content) > MAX_BYTES:
        raise ImportRefused(on_files.IN_FILE(file=name, cause=on_files.LARGE_SETTINGS))
    try:
        return tomllib.loads("\n".join(decode(name, content).rstrip("\x1a").splitlines()))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        cause = on_files.NOT_TOML(error=str(error))
        if line := re.search(r"at line (\d+)", str(error)):
            cause = on_files.NOT_TOML_AT(error=str(error), line=line[1])
        raise ImportRefused(on_files.IN_FILE(file=name, cause=cause)) from None


def describe(name: str | Remark, error: ValidationError) -> Iterator[Remark]:
    for fault in error.errors():
        kind = on_files.MISSING_KEY if fault["type"] == "missing" else on_files.BAD_KEY
        key = ".".join(map(str, fault["loc"]))
        cause = kind(key=key, error=fault["msg"], value=quoted(fault["input"]))
        yield on_files.IN_FILE(file=name, cause=cause)


def _unknown_keys(
    table: dict[str, Any], model: type[BaseModel], prefix: str = ""
) -> Iterator[Remark]:
    known = [key for key in model.model_fields if key not in FROM_OTHER_FILES]
    for key, value in table.items():
        if key not in known:
            if close := difflib.get_close_matches(key.lower(), known, n=1):
                yield on_files.MISSPELT_KEY(key=prefix + key, close=close[0])
            else:
                yield on_files.UNKNOWN_KEY(key=prefix + key, known=known)
            continue
        annotation = model.model_fields[key].annotation
        for inner in (annotation, *get_args(annotation)):
            if isinstance(value, dict) and isinstance(inner, type) and issubclass(inner, BaseModel):
                yield from _unknown_keys(value, inner, f"{prefix}{key}.")


def _contradictions(shop: Shop) -> Iterator[Remark]:
    if not shop.name.strip():
        yield on_files.NAMELESS_SHOP
    try:
        ZoneInfo(shop.timezone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        yield on_files.BAD_ZONE(zone=quoted(shop.timezone))
    for mode in dict.fromkeys((shop.mode, *shop.modes)):
        try:
            find_mode(mode, shop.modes)
        except ModeError as error:
            yield on_files.BAD_MODE(mode=mode, error=str(error))
    waiver = shop.rules.return_fee_waiver
    if waiver and shop.tiers and waiver.tier not in shop.tiers:
        yield on_files.WAIVER_WITHOUT_TIER(tier=quoted(waiver.tier))


def _bytes_of(path: Path) -> bytes:
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise ImportRefused(on_files.IN_FILE(file=path.name, cause=on_files.LARGE_SETTINGS))
    return content


def _text_of(path: Path) -> str:
    if not path.is_file():
        return ""
    return "\n".join(decode(path.name, _bytes_of(path)).splitlines()).strip()
