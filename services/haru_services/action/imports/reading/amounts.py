"""What each item of an order really cost, where a platform gives only the order's total."""

from haru_services.action.imports.reading.table import Record
from haru_shared.messages.orders import Amounts, Stage


def spread(discount: int, records: list[Record]) -> None:
    """In proportion and to the won, so that no refund exceeds what was paid."""
    records = [record for record in records if record.get("paid")]
    left = sum(record["paid"] for record in records)
    discount = min(max(discount, 0), left)
    for record in records:
        share = discount * record["paid"] // left
        discount, left = discount - share, left - record["paid"]
        record["paid"] -= share


def fit_to_total(records: list[Record], total: int, shipping: int | None) -> Amounts:
    """Brings `paid` down to the total, shipping included, and says how far it can be trusted."""
    if shipping is not None and shipping > total:
        shipping = total
        for record in records:
            record["shipping_paid"] = total
    priced = [record for record in records if record.get("paid")]
    excess = sum(record["paid"] for record in priced) - (total - (shipping or 0))
    if excess < 0 and shipping is not None:
        return Amounts.UNKNOWN  # rows are missing, and with them what came off these
    spread(excess, priced)
    return Amounts.TOTAL_ONLY if excess > 0 and len(priced) > 1 else Amounts.EXACT


def hand_over(exchanged: Record, replacement: Record) -> None:
    """The money goes with the goods: the replacement is what can be returned now."""
    replacement["paid"], exchanged["paid"] = exchanged.get("paid", 0), 0
    exchanged |= {"status": Stage.RETURNED, "is_replaced": True}
