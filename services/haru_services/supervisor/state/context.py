"""What one turn starts from."""

from dataclasses import dataclass
from datetime import datetime

from haru_prompts.modes import Mode
from haru_services.supervisor.state.conversation import Conversation
from haru_shared.messages.shop import Shop
from haru_shared.public import Inquiry


@dataclass(frozen=True)
class Context:
    inquiry: Inquiry
    shop: Shop
    now: datetime  # the shop's clock
    mode: Mode
    conversation: Conversation
    memory: list[str]  # notes on this customer's earlier conversations, newest first
    turn_budget: int
    offer_seconds: float
