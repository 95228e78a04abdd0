"""Options asked for by comparison with the one ordered: "한 치수 큰 걸로", "색만", "같은 걸로"."""

import re
from dataclasses import dataclass

from haru_services.order.korean.text import BOUGHT, CAME, Text
from haru_services.order.options.values import COLOUR, SIZE

_COUNTS = {"한": 1, "하나": 1, "1": 1, "두": 2, "2": 2, "세": 3, "3": 3}
_SIZE = "(?:치수|사이즈|싸이즈|단계|호수)"
_UP = "큰|크게|업|위|올려|키워|늘려|넉넉한|up"
_DOWN = "작은|작게|다운|아래|밑|내려|줄여|낮춰|down"
# "작게 나왔어요" and "큰 것 같아요" are complaints, and point the other way.
_NOT_ASKED = (
    "(?!나[와왔오온]|느껴|[거것]?같|[거것]?듯|데|편|가[봐요]|지"
    f"|(?:[거걸것게][을를이]?|걸로|사이즈[가를로]?)?(?:{BOUGHT}|{CAME}))"
)
_STEP = re.compile(
    f"(?:(한|두|세|[123]){_SIZE}|{_SIZE}[를는만]?(하나|한|두)(?:개|칸|단계|치수)?)만?(?:더|정도)?"
    f"(?:({_UP})|{_DOWN}){_NOT_ASKED}"
)
_ANY_STEP = re.compile(
    f"(?:(큰|넉넉한)|작은){_NOT_ASKED}(?:걸로|거로|것으로|거요|거|{_SIZE})"
    f"|{_SIZE}[를만]?(?:좀|더)*(?:(업|크게|올려|키워)|다운|작게|내려|줄여){_NOT_ASKED}"
)
_COMPLAINT = re.compile(
    "(작아|작네|작다|작고|작습|작더|작음|작은데|작은[거것]같|작게나|꽉[끼껴]|껴요|끼네|끼어|타이트)"
    "|커요|커서|크네|크다|크고|큽니|크더|큰데|큰[거것]같|크게나|헐렁|헐거"
)
_SAME = re.compile(
    "(?:같은|동일한?|새|새로운)(?:걸|거|것|상품|제품|옵션|물건)(?:으?로|이?요)|새걸루|맞교환|그대로(?:다시|교환)"
    "|(?:원래|제가)?(?:주문한|시킨)(?:걸로|대로|것으로|거로)|(?:(?:같은|동일한?)(?:색상?|사이즈),?){2}|똑같이"
)
_CHANGE = "(?:만(?!족|큼)|[을를이가]?(?:좀)?(?:바[꿔꾸꿀]|변경|교환|다른))"
_OTHER_COLOUR = re.compile(f"(?:다른|딴)(?:색|컬러)|(?:색상|색깔|색|컬러){_CHANGE}")
_OTHER_SIZE = re.compile(f"(?:다른|딴){_SIZE}|{_SIZE}{_CHANGE}")
# Part of every match of the patterns above, and far quicker to look for.
_SIGN = re.compile(
    f"[색큰작크커큽끼껴헐같새]|컬러|{_SIZE}|넉넉|타이트|동일|맞교환|그대로|주문한|시킨"
)


@dataclass(slots=True)
class Relative:
    direction: int = 0  # 1 for larger, -1 for smaller
    steps: int | None = None
    is_complaint: bool = False  # the direction comes only from "작아요"
    other: frozenset[str] = frozenset()  # COLOUR or SIZE: any but the present one
    same: bool = False

    def __bool__(self) -> bool:
        return bool(self.direction or self.other or self.same)


def read_relative(text: Text) -> Relative:
    tight = text.tight
    if not _SIGN.search(tight):
        return Relative()
    # The 색 of "흰색만" belongs to the colour.
    other = frozenset(
        sort
        for sort, pattern in ((COLOUR, _OTHER_COLOUR), (SIZE, _OTHER_SIZE))
        if any(_is_free(text, match.start()) for match in pattern.finditer(tight))
    )
    if step := _STEP.search(tight):
        return Relative(1 if step[3] else -1, _COUNTS[step[1] or step[2]], other=other)
    if step := _ANY_STEP.search(tight):
        return Relative(1 if step[1] or step[2] else -1, other=other)
    complaint = _COMPLAINT.search(tight)
    direction = 0 if not complaint else 1 if complaint[1] else -1
    same = not other and not complaint and bool(_SAME.search(tight))
    return Relative(direction, is_complaint=bool(complaint), other=other, same=same)


def _is_free(text: Text, position: int) -> bool:
    return text.is_edge(position) or text.tight.startswith(
        ("색상", "색깔", "사이즈", "다른"), position
    )
