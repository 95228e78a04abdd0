"""Signs that some of the words went unread. Any of them turns a write into a read-back."""

import re

from haru_shared.messages.orders import Item, Match

_COUNT = re.compile(
    # Counters are endless, so any small number counts unless it is plainly something else.
    r"(?<![\d.,A-Za-z-])(\d(?=\s?[가-힣])(?!\s?(?:[일월시번주달년층호차단인살]|개월|만|천))"
    r"|(?<![가-힣])[한두세네](?=\s?(?:[개게벌장병팩권봉]|켤레|박스|세트)(?![월인])))"
    r"|(?<![가-힣])(하나(?![요도])|둘(?![게까]|\s?(?:자리|곳|데|공간))|셋)"
)
_COUNTS = {"한": 1, "하나": 1, "두": 2, "둘": 2, "세": 3, "셋": 3, "네": 4}
_SOME = re.compile(r"몇\s?개|한\s?[쪽짝]|[가-힣]꺼만|일부")
_SPLIT = re.compile(
    r"(?:하나|개)[은는].*(?:하나|개)[은는]\s?\S+로|개\s?(?:취소|반품).*로\s?(?:변경|바[꿔꾸]|교환)"
)
_SIZE_ASKED = re.compile(r"(?<![\d-])(?<!\d\.)(\d{2,3})\s?으?로")
_ODD_SIZE = re.compile(r"반\s?(?:치수|사이즈)|\d[Oo](?![A-Za-z])")
_COLOUR_TOO = re.compile(
    r"색(?:상|깔)?(?:도\s?(?:바[꿔꾸]|변경|다른)|[은는]\s?(?!같|똑같|지금)\S+\s?걸로)"
)
_CHOSEN = re.compile(r"([가-힣]+)\s\S+로\s?(?:교환|변경|바[꿔꾸꿀]|보내)")
_WITH_THAT = re.compile(r"(?:랑|하고)\s?(?:같이|함께)")


def overlooks_a_count(words: str, item: Item, chosen: int | None) -> bool:
    if item.quantity < 2:
        return False
    counts = {_COUNTS.get(a or b) or int(a) for a, b in _COUNT.findall(words)}
    if chosen is None:
        in_its_name = {int(n) for n in re.findall(r"\d+", f"{item.name} {item.option}")}
        return bool(counts - in_its_name - {item.quantity} or _SOME.search(words))
    return bool(_SPLIT.search(words))


def overlooks_an_option(words: str, current: str, wanted: str) -> bool:
    if any(size not in wanted for size in _SIZE_ASKED.findall(words)[-1:]):
        return True
    kept = set(current.split(" / ")) & set(wanted.split(" / "))
    return bool(_ODD_SIZE.search(words) or (kept and _COLOUR_TOO.search(words)))


def hints_at_another_option(words: str, item: Item, wanted: str, others: list[str]) -> bool:
    """ "달무늬 M으로" may want the 달, though no word of it is an option's."""
    values = {value for option in others for value in option.split(" / ")}
    unread = values - {*item.option.split(" / "), *wanted.split(" / ")}
    chosen = [word for word in _CHOSEN.findall(words) if word not in item.name]
    return any(word.startswith(value) for word in chosen for value in unread)


def leaves_out_goods(span: str, named: int) -> bool:
    """ "장갑이랑 같이 반품해 주세요" is about something else too."""
    return named == 1 and bool(_WITH_THAT.search(span))


def singles_out(span: str, things: list[str]) -> bool:
    return any(thing + mark in span for thing in things for mark in "만은는")


def names_unknown_goods(span: str, match: Match) -> bool:
    return any(word in span for word in match.unknown)


def names_an_accessory(span: str, things: list[str], unknown: list[str]) -> bool:
    """ "이어폰 케이스" is not the 이어폰."""
    known = [thing for thing in things if thing not in unknown]
    squeezed = "".join(span.split())
    return any(
        re.search(
            f"{re.escape(product + part)}[을를만도은는]?(?:주문|취소|반품|환불|교환)", squeezed
        )
        for product in known
        for part in unknown
    )
