"""What the supervisor asks the policy worker, and its report. No one's identity is in either."""

from haru_shared.message import Message
from haru_shared.public import Citation


class PolicyRequest(Message):
    question: str
    tier: str | None = None  # picks this tier's line out of a list by tier
    # Nouns that may only name the goods asked about, and so need not occur in an article.
    goods: list[str] = []
    embed: bool = False  # also search by embedding; `question` is then already masked


class Excerpt(Message):
    citation: Citation
    title: str = ""
    text: str  # the article
    # The clause that applies, ready to show to a customer: one or two sentences.
    quote: str
    version: str = ""


class PolicyReport(Message):
    excerpts: list[Excerpt] = []  # the best four articles, best first
    confident: bool = False  # whether the first one answers the question
