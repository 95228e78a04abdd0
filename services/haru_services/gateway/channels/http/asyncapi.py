"""The AsyncAPI document of the public streams, made from their models."""

from functools import cache
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from haru_shared import public

# What Haru does with each stream, as AsyncAPI counts it.
STREAMS: dict[str, tuple[str, type[BaseModel], str]] = {
    public.INQUIRIES: ("receive", public.Inquiry, "What customers write"),
    public.REPLIES: ("send", public.Reply, "One answer to each inquiry, and notices"),
    public.EVENTS: ("send", public.Event, "Each committed change, at least once"),
    public.DEAD: ("send", public.Dead, "Entries that could not be served"),
}

router = APIRouter(tags=["documents"])


@cache
def document() -> dict[str, Any]:
    _, schemas = models_json_schema(
        [(model, "validation") for _, model, _ in STREAMS.values()],
        ref_template="#/components/schemas/{model}",
    )
    channels, operations = {}, {}
    for stream, (action, model, description) in STREAMS.items():
        name, message = stream.removeprefix("haru:"), model.__name__
        payload = {"payload": {"$ref": f"#/components/schemas/{message}"}}
        channels[name] = {
            "address": stream,
            "description": description,
            "messages": {message: payload},
        }
        operations[f"{action}_{name}"] = {
            "action": action,
            "channel": {"$ref": f"#/channels/{name}"},
        }
    return {
        "asyncapi": "3.0.0",
        "info": {
            "title": "Haru's public streams",
            "version": version("haru"),
            "description": "Redis streams. Each entry has one field, `data`, holding the payload.",
        },
        "defaultContentType": "application/json",
        "channels": channels,
        "operations": operations,
        "components": {"schemas": schemas["$defs"]},
    }


@router.get("/asyncapi.json", summary="The AsyncAPI document of the public streams")
async def get_asyncapi() -> dict[str, Any]:
    return document()
