"""What the supervisor asks the policy worker, and its report. No one's identity is in either."""

from typing import Literal

from haru_shared.korean.text import Morpheme
from haru_shared.message import Message
from haru_shared.public import Citation

Source = Literal["taught", "article", "description"]

# How likely a passage must be to answer the question, to be sent or to be offered as a choice.
SURE, NEAR = 0.6, 0.3


class Subject(Message):
    """A product that the question is about."""

    product_id: str
    name: str
    description: str = ""  # plain text, a statement a line


class PolicyRequest(Message):
    question: str
    morphemes: list[Morpheme] = []  # of `question`
    tier: str | None = None  # picks this tier's line out of a list by tier
    subjects: list[Subject] = []
    of_the_goods: bool = False  # the engine read it as about the subjects, and not about the shop
    # For a model: whole articles and answers, unjudged, up to so many characters. `question` is
    # then already masked, and may be embedded.
    room: int = 0


class Excerpt(Message):
    """A passage with its source."""

    source: Source = "article"
    citation: Citation | None = None  # an article's
    product_id: str | None = None  # a description's, or an answer's that was taught for a product
    title: str = ""  # the article's heading, the question that was taught, or the product's name
    text: str  # the whole article, answer or description
    quote: str  # the statements that apply, ready to show to a customer
    version: str = ""
    chance: float = 0  # that the quote answers the question; 1 for a taught question's own words


class PolicyReport(Message):
    excerpts: list[Excerpt] = []  # best first, and at most one of each article or answer

    @property
    def answer(self) -> Excerpt | None:
        return next((best for best in self.excerpts[:1] if best.chance >= SURE), None)

    @property
    def near(self) -> list[Excerpt]:
        return [excerpt for excerpt in self.excerpts if excerpt.chance >= NEAR]
