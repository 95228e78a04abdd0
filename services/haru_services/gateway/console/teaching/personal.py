"""Keeping customers' own details out of what every customer will be told."""

import re
from dataclasses import dataclass

from haru_services.gateway.console.teaching.lessons import Group
from haru_services.gateway.console.visit import Visit
from haru_shared.korean.masking import NUMBER, PLACEHOLDER, Masker, redact
from haru_shared.korean.reply_rules import NUMBER as CONFIRMATION
from haru_shared.korean.text import normalize, question_key

SHORTEST = 5  # a detail with fewer letters and digits may be anyone's

_NAMES = "SELECT name FROM customers WHERE customer_id = ANY(:ids) AND length(name) > 1"
_ON_RECORD = """
    SELECT address AS detail FROM addresses WHERE customer_id = ANY(:ids)
    UNION SELECT unnest(ARRAY[o.order_id, o.address, i.tracking_no])
    FROM orders o JOIN order_items i USING (order_id) WHERE customer_id = ANY(:ids)
"""
_WRITTEN = "SELECT said FROM turns WHERE conversation_id = ANY(:ids) ORDER BY at DESC LIMIT 1000"
_TITLE = r"\s?(?:고객님|회원님|님|씨)"


@dataclass(frozen=True)
class Details:
    """Of the customers who asked. The shop's own address or number is none of them."""

    names: list[str]
    others: list[str]

    @classmethod
    async def behind(cls, visit: Visit, group: Group) -> "Details":
        customers = list({lesson.customer_id for lesson in group.lessons})
        others = [row.detail for row in await visit.rows(_ON_RECORD, ids=customers)]
        conversations = list({lesson.conversation_id for lesson in group.lessons})
        masker = Masker()
        for row in await visit.rows(_WRITTEN, ids=conversations):
            others += map(masker.restore, PLACEHOLDER.findall(masker.mask(row.said)))
        return cls(
            [normalize(row.name) for row in await visit.rows(_NAMES, ids=customers)],
            [each for each in dict.fromkeys(others) if len(question_key(each)) >= SHORTEST],
        )

    def found_in(self, text: str) -> str | None:
        """A detail, however it is spaced, or a blank that a draft left in the place of one."""
        if found := PLACEHOLDER.search(text) or self._named().search(normalize(text)):
            return found[0]
        key = question_key(text)
        return next((detail for detail in self.others if question_key(detail) in key), None)

    def as_answer(self, reply: str) -> str:
        """Anything shaped like a detail becomes a blank, for staff to fill or delete."""
        text = self._named().sub("고객님", redact(reply))
        for detail in self.others:
            text = text.replace(detail, f"[{NUMBER}]")
        return CONFIRMATION.sub(f"[{NUMBER}]", text)

    def as_question(self, said: str) -> str:
        unnamed = re.sub(rf"(?:\b저는? )?(?:{self._named().pattern})\S*", "", said)
        return " ".join(PLACEHOLDER.sub(" ", self.as_answer(unnamed)).split())

    def _named(self) -> re.Pattern[str]:
        """A name of two syllables is often a word too, so it counts only with a title."""
        each = (f"{re.escape(name)}(?:{_TITLE}){'?' * (len(name) > 2)}" for name in self.names)
        return re.compile("|".join(each) or "(?!)")
