"""A clause together with what it says of a change."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from haru_services.supervisor.engines.local.requests.mentions import Mention
from haru_services.supervisor.engines.local.requests.stance import Stance
from haru_services.supervisor.engines.local.text import mood, short_replies
from haru_services.supervisor.engines.local.text.clauses import Clause
from haru_services.supervisor.engines.local.text.things import things_in
from haru_shared.messages.topics import Topic

_THE_REST = re.compile(
    r"(?:나머지|다른(?:거|건|것|하나)|같이(?:산|시킨|주문한)|그외|외에|남기고|제외)"
    r"(?!으?로|[은는]?(?:그대로|같|똑같|사려|살))"
)
KEEPS_THE_REST = re.compile(
    r"(?:색상?|색깔|사이즈|(?:다른|딴)건|나머지)[은는]?(?:그대로|같|똑같|동일)"
)
_KEEP = re.compile(short_replies.KEEP)


@dataclass(eq=False)
class Part:
    clause: Clause
    mention: Mention | None = None
    stance: Stance | None = None
    either: list[Topic] = field(default_factory=list)
    shares_a_question: bool = False  # "도착일이랑" in "도착일이랑 포인트 알려 주세요"

    @property
    def things(self) -> list[str]:
        return things_in(self.clause)

    @cached_property
    def asks(self) -> bool:
        return self.shares_a_question or mood.is_question(self.clause)

    @property
    def change(self) -> Topic | None:
        return self.mention.topic if self.mention else None

    @property
    def keeps(self) -> bool:
        flat = self.clause.flat
        return self.mention is None and bool(_KEEP.search(flat)) and not KEEPS_THE_REST.search(flat)

    @property
    def means_the_rest(self) -> bool:
        """ "나머지는 반품이요": every item but those named, so naming them would invert it."""
        rest = _THE_REST.search(self.mention.before) if self.mention else None
        if rest is None or "빼고나머지" in self.clause.flat:
            return False  # with 빼고, the words say it themselves
        return not any(thing in self.clause.flat[rest.end() :] for thing in self.things)

    @property
    def sets_apart(self) -> bool:
        """Whether its goods carry the 은/는 of contrast."""
        return any(thing + mark in self.clause.text for thing in self.things for mark in "은는")

    def is_about_other_goods(self, other: "Part") -> bool:
        if other is self:
            return False
        mine, theirs = self.things, other.things
        return bool(mine and theirs) and not any(a in b or b in a for a in mine for b in theirs)
