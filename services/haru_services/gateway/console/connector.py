"""Asking the connector, which may have to be started first."""

from pydantic import TypeAdapter

from haru_prompts.screens import platforms as words
from haru_services.gateway.console.problems import Problem
from haru_services.gateway.console.visit import Visit
from haru_shared import vault
from haru_shared.messages.connector import ConnectorRequest, Handled
from haru_shared.streams.names import CONNECTOR_REQUESTS

CONNECTOR_SECONDS = 60.0
_HANDLED = TypeAdapter(Handled)


async def ask_connector(visit: Visit, request: ConnectorRequest) -> Handled:
    try:
        handled = await visit.ask(CONNECTOR_REQUESTS, request, _HANDLED, CONNECTOR_SECONDS)
    except Problem as problem:
        raise Problem(words.NO_CONNECTOR, problem.status) from None
    if failed := handled.problem:
        raise Problem(words.FAULTS[failed.fault] + (f" ({failed.detail})" if failed.detail else ""))
    return handled


def sealed(secret: str) -> str:
    try:
        return vault.seal(secret)
    except vault.NoKey:
        raise Problem(words.FAULTS["no_key"], 503) from None
