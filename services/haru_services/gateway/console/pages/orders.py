"""One order, and filing a claim on it for a caller or in a conversation."""

from typing import Any, Literal

import sqlalchemy as sa
from fastapi import APIRouter, Response
from pydantic import TypeAdapter

from haru_prompts.screens import console_messages as says
from haru_services.gateway.accounts import digest
from haru_services.gateway.console import listings
from haru_services.gateway.console.decisions import decide, own_terms, with_reach
from haru_services.gateway.console.guard import Visiting
from haru_services.gateway.console.pages.claims import lines_of
from haru_services.gateway.console.problems import Problem
from haru_services.gateway.console.rendering import link
from haru_services.gateway.console.visit import Visit
from haru_shared.guests import guest_of
from haru_shared.messages.orders import BEFORE_DISPATCH, CLOSED
from haru_shared.messages.staff import FileClaim

router = APIRouter(prefix="/order")

Form = Literal["return", "exchange", "cancel", "option_change", "address_change"]

_AFTER_DISPATCH: list[Form] = ["return", "exchange"]
_BEFORE_DISPATCH: list[Form] = ["cancel", "option_change", "address_change"]
_ORDER = """
    SELECT o.*, name AS customer_name FROM orders o LEFT JOIN customers USING (customer_id)
    WHERE order_id = :id
"""
_PRODUCTS = "SELECT product_id FROM products WHERE product_id = :q OR name ILIKE :like LIMIT 10"
_MINE = """
    SELECT 1 FROM conversations
    WHERE (conversation_id, held_by) = (:id, :me) AND customer_id IN (:customer_id, :guest)
"""
_PRODUCT_AND_OPTION = TypeAdapter(tuple[str, str])


@router.get("")
async def show(
    visit: Visiting, id: str, kind: Form | None = None, conversation: str = "", product: str = ""
) -> Response:
    order = await visit.row(_ORDER, id=id)
    [shown] = await listings.with_lines(visit, [order])
    live = [line for line in shown.lines if line.stage not in CLOSED]
    kinds = list(dict.fromkeys(form for line in live for form in _forms_for(line)))
    kind = kind if kind in kinds else next(iter(kinds), None)
    lines = [line for line in live if kind in _forms_for(line) and not line.open_claim_id]
    product_ids = [line.product_id for line in lines]
    if product := product.strip():
        found = await visit.rows(_PRODUCTS, q=product, like=listings.containing(product))
        product_ids += [row.product_id for row in found]
    return await visit.page(
        "order",
        order=order,
        shown=shown,
        kinds=kinds,
        kind=kind,
        lines=lines,
        options=await listings.options_of(visit, product_ids),
        product=product,
        conversation=conversation,
        claims=await listings.A_FEW_CLAIMS.page(visit, "order_id = :id", id=id),
    )


@router.post("")
async def file(visit: Visiting, id: str, kind: Form, conversation: str = "") -> Response:
    order = await visit.row(_ORDER, id=id)
    whose = {"id": conversation, "customer_id": order.customer_id, "me": visit.name}
    if conversation and not await visit.rows(_MINE, guest=guest_of(id), **whose):
        raise Problem(says.HOLD_FIRST, 409)
    [shown] = await listings.with_lines(visit, [order])
    command = {"kind": kind, "order_id": id, **_command(visit, kind, shown.lines)}
    fields = own_terms(visit) | {"command": command, "conversation_id": conversation}
    # The same form sent twice files once; with something changed, it is asked anew.
    once = digest(visit.text("nonce"), visit.name, repr(fields))[:32]
    request = FileClaim.model_validate(
        fields | {"actor": visit.name, "customer_id": order.customer_id, "request_id": once}
    )
    claim = await decide(visit, request)
    return visit.done(link(f"claims/{claim.id}"), await with_reach(visit, says.FILED, claim))


def _forms_for(line: sa.RowMapping) -> list[Form]:
    return _BEFORE_DISPATCH if line.stage in BEFORE_DISPATCH else _AFTER_DISPATCH


def _command(visit: Visit, kind: Form, lines: list[sa.RowMapping]) -> dict[str, Any]:
    if kind == "address_change":
        if not (address := visit.text("address").strip()):
            raise Problem(says.EMPTY)
        return {"address": address}
    reason = {"reason": visit.text("cause")} if kind in _AFTER_DISPATCH else {}
    if kind in ("return", "cancel"):
        quantities = {line.line: visit.text(f"quantity_{line.line}") for line in lines}
        return {"items": lines_of(quantities), **reason}
    if not (chosen := [line for line in lines if str(line.line) == visit.text("line")]):
        raise Problem(says.NO_ITEM)
    product_id, option = _PRODUCT_AND_OPTION.validate_json(visit.text("option", 1000))
    if kind == "option_change" and product_id != chosen[0].product_id:
        raise Problem(says.OTHER_PRODUCT)
    item = {"line": chosen[0].line, "quantity": visit.text("quantity") or None}
    return {"item": item, "option": option, "product_id": product_id, **reason}
