"""What one turn starts from."""

from dataclasses import dataclass, field
from datetime import datetime

from haru_prompts.modes import Mode
from haru_services.supervisor.state.conversation import Conversation
from haru_shared.messages.knowledge import Knowledge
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
    knowledge: Knowledge = field(default_factory=Knowledge)

    @property
    def has_taught(self) -> bool:
        return bool(self.knowledge.questions)

    @property
    def has_delivery_notice(self) -> bool:
        today, notices = self.now.date(), self.knowledge.notices
        return any(n.about != "claims" and n.is_in_force(today) for n in notices)

    @property
    def is_taught(self) -> bool:
        """The message is, word for word, a question that was taught for the shop or any product."""
        return self.knowledge.teaches(self.inquiry.text)
