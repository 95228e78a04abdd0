"""A case being worked on. Rules change it in memory; the store then writes what changed."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, Literal
from uuid import uuid4

from haru_services.action.rules.case import Case, Item, Record
from haru_services.action.rules.platform_entry import hand_to_platform
from haru_shared.messages.shop import Shop
from haru_shared.public import Event, Kind

By = Literal["customer", "staff", "system"]


@dataclass(slots=True)
class Books:
    case: Case
    shop: Shop
    now: datetime
    changed_claims: dict[str, Record] = field(default_factory=dict)
    stock_moves: Counter[tuple[str, str]] = field(default_factory=Counter)
    events: list[Event] = field(default_factory=list)
    audit: list[dict[str, Any]] = field(default_factory=list)
    follow_ups: list[dict[str, Any]] = field(default_factory=list)
    notes: list[dict[str, Any]] = field(default_factory=list)

    @property
    def today(self) -> date:
        return self.now.date()

    def items_of(self, claim: Record) -> list[tuple[Item, int]]:
        """The claim's items and quantities, less any that an import has since taken away."""
        order = self.case.order
        return [
            (item, part.quantity)
            for part in claim.terms.items
            if order and (item := order.item(part.line)) and item.product_id == part.product_id
        ]

    def move_stock(self, product_id: str, option: str, units: int) -> int:
        """Returns the units moved, which is none where stock is not counted."""
        row = self.case.stock_of(product_id, option)
        if row is None or row.units is None:
            return 0
        row.units += units
        self.stock_moves[row.product_id, row.options] += units
        return units

    def announce(self, claim: Record, by: By, **more: object) -> None:
        """Save the claim with an event. Every event of a claim names the inquiry that filed it."""
        if by != "system" and "entered" not in more:
            hand_to_platform(claim, self.case.order, self.shop)
        detail = claim.detail | more
        if claim.kind is Kind.ADDRESS_CHANGE:
            detail["address"] = claim.address or ""
        elif claim.kind is Kind.TICKET:
            detail |= {"summary": claim.summary, "urgency": claim.urgency}
        self.changed_claims[claim.id] = claim
        self.events.append(
            Event(
                event_id=str(uuid4()),
                id=claim.id,
                kind=claim.kind,
                status=claim.status,
                inquiry_id=claim.inquiry_id,
                customer_id=claim.customer_id,
                order_id=claim.order_id,
                detail=detail,
                conversation_id=claim.conversation_id,
                by=by,
                at=self.now,
            )
        )

    def keep_follow_up(self, claim_id: str, inquiry_id: str, words: str) -> None:
        if words:
            row = {"claim_id": claim_id, "inquiry_id": inquiry_id, "at": self.now, "words": words}
            self.follow_ups.append(row)

    def keep_note(self, claim: Record, note: str, exception: str = "") -> None:
        if note or exception:
            self.notes.append({"claim_id": claim.id, "note": note, "exception": exception})

    def log(
        self, by: By, actor: str, action: str, verdict: str, claim: Record | None, **columns: object
    ) -> None:
        """Add an audit row. It can never be erased, so it gets no personal text."""
        order = self.case.order
        row: dict[str, object] = {
            "by": by,
            "actor": actor,
            "action": action,
            "verdict": verdict,
            "customer_id": self.case.customer_id,
            "order_id": claim.order_id if claim else order and order.order_id,
            "claim_id": claim and claim.id,
            "inquiry_id": claim and claim.inquiry_id,
            "cites": claim.terms.cites if claim else [],
            "detail": {},
        }
        self.audit.append(row | columns)
