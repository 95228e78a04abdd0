"""How alike two questions are, by the syllable pairs that are left when the asking is taken out."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache

from haru_shared.korean.masking import PLACEHOLDER, redact
from haru_shared.korean.text import question_key

ALIKE = 0.6

# Words that any question may have, and endings and particles that any word may.
_IDLE = re.compile(
    r"혹시|그럼|근데|저기|제가|저는|[이그저]거|이건|여기|좀|따로|안녕|문의|질문|궁금|감사|가능|부탁|알려|여쭤"
    r"|있|없|되[나는죠]|[돼될됩]|해[주줘요]|하[나는고면]|할$|수$|싶|어떻게|어떤|어떡|주[세시실나]"
)
_ENDING = re.compile(
    r"(?:가능.*|[되돼될됩하해할합있없].*[요용여까죠다지]|[인한은는]?[가까나]요|[이예에]+요|입니[까다]"
    r"|(?:에서?|으?로)[는도]?|이랑|[은는이가을를도요])$"
)


@lru_cache(maxsize=1 << 16)
def marks_of(question: str) -> frozenset[str]:
    words = re.findall(r"[가-힣]+|[a-z\d]+", PLACEHOLDER.sub(" ", redact(question)).casefold())
    stems = "".join(_stem(word) for word in words if not _IDLE.match(word))
    key = stems or question_key(question)
    return frozenset(key[at : at + 2] for at in range(max(len(key) - 1, 1)))


def likeness(first: str, second: str) -> float:
    ours, theirs = marks_of(first), marks_of(second)
    return 2 * len(ours & theirs) / (len(ours) + len(theirs))


def grouped(questions: Sequence[str]) -> list[list[int]]:
    """Places in `questions`. Each joins the group whose first it is most like, so none drifts."""
    times = Counter(map(marks_of, questions))
    groups: dict[frozenset[str], list[int]] = {}
    firsts_with: dict[str, list[frozenset[str]]] = defaultdict(list)
    for at in sorted(range(len(questions)), key=lambda at: -times[marks_of(questions[at])]):
        marks = marks_of(questions[at])
        shared = Counter(first for mark in marks for first in firsts_with[mark])
        scores = {first: 2 * count / (len(first) + len(marks)) for first, count in shared.items()}
        first = max(scores, key=lambda each: (scores[each], -groups[each][0]), default=None)
        if first is not None and scores[first] >= ALIKE:
            groups[first].append(at)
        else:
            groups[marks] = [at]
            for mark in marks:
                firsts_with[mark].append(marks)
    return list(groups.values())


def without_name(question: str, name: str | None) -> str:
    """Who is asking says nothing of what about."""
    if not name or len(name) < 2:
        return question
    return re.sub(rf"(?:\b저는? )?{re.escape(name)}\S*", " ", question)


def _stem(word: str) -> str:
    return stem if len(stem := _ENDING.sub("", word)) > 1 else word[:2]
