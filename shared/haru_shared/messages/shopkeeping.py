"""What a manager asks the action worker on SHOP_REQUESTS, and its reports.

A request that has already taken effect is reported as done, so each can be repeated.
"""

import hashlib
from typing import Annotated, Any, Literal

from pydantic import Field

from haru_shared.message import Message
from haru_shared.messages.shop import Shop, Trust
from haru_shared.public import Id

# Names in `import_state`, which the console reads too.
RULES_CONFIRMED = "rules confirmed"
GUIDE_CLOSED = "guide closed"


class ReviewRules(Message):
    type: Literal["review"] = "review"


class EditShop(Message):
    type: Literal["edit"] = "edit"
    actor: Id
    # Laid over the stored settings, table by table: what is not named stays, and None removes.
    changes: dict[str, Any]
    seen: dict[str, str] = {}  # the `stamp_of` each top-level key, as staff saw it


class LeaveDemo(Message):
    type: Literal["leave_demo"] = "leave_demo"
    actor: Id
    name: str = Field(min_length=1)
    trust: Trust
    manual_entry: bool = False


class CloseGuide(Message):
    type: Literal["close_guide"] = "close_guide"


ShopEdit = EditShop | LeaveDemo | CloseGuide
ShopRequest = Annotated[ReviewRules | ShopEdit, Field(discriminator="type")]


class Mention(Message):
    cite: str
    sentence: str


class Proposal(Message):
    """What the documents say of one rule. In doubt it has mentions, and no values."""

    values: dict[str, Any] = {}  # by the rule's own fields, `cite` among them
    mentions: list[Mention] = []


class RuleSheet(Message):
    shop: Shop
    is_draft: bool  # no one has stated or confirmed the rules yet
    proposals: dict[str, Proposal]
    citations: list[str]
    categories: list[str]
    errors: list[str]  # of the policy check, in Korean
    warnings: list[str]


class ShopEdited(Message):
    """With a refusal, nothing was stored."""

    refusal: Literal["stale", "unlawful", "not_a_demo", "connected"] | None = None
    causes: list[str] = []  # in Korean


def stamp_of(shop: Shop, key: str) -> str:
    return hashlib.sha256(shop.model_dump_json(include={key}).encode()).hexdigest()[:16]
