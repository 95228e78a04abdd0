"""The three workers, as one turn sees them. Their reports are noted for the trace."""

import time
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter

from haru_shared.messages.actions import ActionReport, ActionRequest
from haru_shared.messages.connector import Handled, Refresh
from haru_shared.messages.orders import OrderReport, OrderRequest
from haru_shared.messages.policies import PolicyReport, PolicyRequest
from haru_shared.messages.traces import Call
from haru_shared.streams import names
from haru_shared.streams.calls import Caller

Report = TypeVar("Report", bound=BaseModel)

_ORDER_REPORT = TypeAdapter(OrderReport)
_HANDLED = TypeAdapter(Handled)
_POLICY_REPORT = TypeAdapter(PolicyReport)
_ACTION_REPORT: TypeAdapter[ActionReport] = TypeAdapter(ActionReport)

# The bulk that staff do not need in a trace.
_LEFT_OUT: dict[str, Any] = {
    "order": {
        "products": True,
        "customer": {"name", "addresses"},
        "items": {"__all__": {"address", "carrier", "tracking_no", "paid", "product_id"}},
    },
    "policy": {"excerpts": {"__all__": {"text"}}},
}
_NOT_ASKED: dict[str, Any] = {"morphemes": True, "subjects": {"__all__": {"description"}}}


class Workers:
    def __init__(self, caller: Caller) -> None:
        self._caller = caller
        self.calls: list[Call] = []
        self._surveyed: list[str] = []

    @property
    def consulted(self) -> list[str]:
        return list(dict.fromkeys([*(call.worker for call in self.calls), *self._surveyed]))

    async def order(self, request: OrderRequest) -> OrderReport:
        return await self._ask("order", names.ORDER_REQUESTS, request, _ORDER_REPORT)

    async def policy(self, request: PolicyRequest) -> PolicyReport:
        return await self._ask("policy", names.POLICY_REQUESTS, request, _POLICY_REPORT)

    async def action(self, request: ActionRequest) -> ActionReport:
        return await self._ask("action", names.ACTION_REQUESTS, request, _ACTION_REPORT)

    async def glance(self, request: OrderRequest) -> OrderReport:
        """For a prompt. No decision rests on the report, so it is not noted."""
        return await self._caller.ask(names.ORDER_REQUESTS, request, _ORDER_REPORT)

    async def survey(self, request: PolicyRequest) -> PolicyReport:
        """For a prompt. The report may be all that the shop knows, which no trace should hold."""
        self._surveyed = ["policy"]
        return await self._caller.ask(names.POLICY_REQUESTS, request, _POLICY_REPORT)

    async def connector(self, request: Refresh) -> Handled:
        """It only brings the ledger up to date, so it does not count as consulted."""
        return await self._caller.ask(names.CONNECTOR_REQUESTS, request, _HANDLED)

    async def _ask(
        self, worker: str, stream: str, request: BaseModel, report_type: TypeAdapter[Report]
    ) -> Report:
        started = time.perf_counter()
        report = await self._caller.ask(stream, request, report_type)
        call = Call(
            worker=worker,
            request=request.model_dump(mode="json", exclude_none=True, exclude=_NOT_ASKED),
            report=report.model_dump(mode="json", exclude_none=True, exclude=_LEFT_OUT.get(worker)),
            ms=round((time.perf_counter() - started) * 10_000) / 10,
        )
        self.calls.append(call)
        return report
