"""The ids of people whom the shop has not vouched for.

A guest who has opened an order is named after that order, never after its customer. Whatever does
not know this kind of id takes it for a stranger's, and so shows nothing.
"""

GUEST_PREFIX = "guest:"
ORDER_GUEST_PREFIX = f"{GUEST_PREFIX}order:"


def is_guest(customer_id: str) -> bool:
    return customer_id.startswith(GUEST_PREFIX)


def guest_of(order_id: str) -> str:
    return ORDER_GUEST_PREFIX + order_id


def order_opened_by(customer_id: str) -> str | None:
    if not customer_id.startswith(ORDER_GUEST_PREFIX):
        return None
    return customer_id.removeprefix(ORDER_GUEST_PREFIX) or None
