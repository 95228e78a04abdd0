"""Templates. Everything is escaped, and none of them marks a value as safe."""

import hashlib
import json
import secrets
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

from fastapi import Response
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from haru_prompts.replies import nouns
from haru_prompts.screens import console as words
from haru_prompts.screens import knowledge, platforms, policy_check, shopkeeping
from haru_prompts.screens.imports import names
from haru_shared.messages import moves
from haru_shared.messages.actions import PAYABLE
from haru_shared.messages.policies import NEAR, SURE

ROOT = "/console"
HERE = Path(__file__).parent


def link(path: str, /, **query: Any) -> str:
    """Ids from outside travel in the query: in a path, a slash or two dots would be read."""
    given = {name: value for name, value in query.items() if value not in (None, "")}
    return f"{ROOT}/{path}" + (f"?{urlencode(given)}" if given else "")


def render(template: str, **values: Any) -> str:
    return _environment().get_template(f"{template}.html").render(values)


def download(name: str, media_type: str, content: bytes) -> Response:
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    if not name.isascii():
        headers = {"content-disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
    return Response(content, media_type=media_type, headers=headers)


@cache
def _asset(name: str) -> str:
    content = (HERE / "static" / name).read_bytes()
    return link(f"static/{name}", v=hashlib.sha256(content).hexdigest()[:8])


def _goods(items: list[dict[str, Any]]) -> str:
    return nouns.several(
        [nouns.goods(i["name"], i.get("option", ""), i["quantity"]) for i in items]
    )


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(HERE / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals.update(
        link=link,
        asset=_asset,
        words=words,
        imports=names,
        knowledge=knowledge,
        shopkeeping=shopkeeping,
        check=policy_check,
        near=NEAR,
        nouns=nouns,
        platforms=platforms,
        payable=PAYABLE,
        sure=SURE,
        staff_moves=moves.staff_moves,
        amendable=moves.amendable,
        status_after=moves.after,
        nonce=lambda: secrets.token_hex(8),
    )
    environment.filters.update(
        goods=_goods,
        total=Counter.total,
        commas=lambda number: f"{number:,}",
        won=lambda amount: "—" if amount is None else f"{amount:,}원",
        named=lambda key, names: names.get(key, key),
        as_json=lambda value: json.dumps(value, ensure_ascii=False),
        pretty=lambda value: json.dumps(value, ensure_ascii=False, indent=1),
    )
    return environment
