"""The page that the customer writes from, which says what "이거" means."""

from haru_services.supervisor.state.conversation import Conversation, Focus, Page
from haru_shared.messages.orders import OrderReport
from haru_shared.public import Inquiry


def page_of(inquiry: Inquiry) -> Page | None:
    if inquiry.product_id or inquiry.order_id:
        return Page(product_id=inquiry.product_id, order_id=inquiry.order_id)
    return None


def newly_opened(inquiry: Inquiry, conversation: Conversation) -> Page | None:
    """On the same page as before, the conversation may have moved on to other goods."""
    page = page_of(inquiry)
    return page if page != conversation.page or not conversation.focus.products else None


def focus_on(page: Page | None, report: OrderReport) -> Focus | None:
    if not (page and (products := report.page_products)):
        return None
    items = [item for item in report.items if item.product_id in products]
    attached = [item for item in items if item.order_id == page.order_id]
    return Focus(
        items=[item.key for item in attached or items],
        products=products,
        source="order_page" if attached else "product_page",
    )
