"""The labelled sentences, their three splits, and the ways shoppers would mistype them."""

import random
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from haru_services.supervisor.engines.local.text.lexicon import OPTION_WORDS
from training.open_questions import goods_of_the_shops, open_questions, stories

Split = Literal["train", "calibration", "test"]

HERE = Path(__file__).parent


def _words(text: str) -> list[str]:
    return [word.replace("_", " ") for word in text.split()]


_FILLS = {
    "goods": _words((HERE / "goods.txt").read_text("utf-8")),
    "option": [*sorted(OPTION_WORDS), *["S", "M", "L", "XL", "95", "240", "275", "500ml"] * 5],
    "order": ["B-2231", "20250411-0032", "ORD7781", "#5520"],
    "address": ["서울 마포구 새터로 12 301호", "대전 서구 푸른길 7-1", "경기 김포시 강변대로 88"],
    "day": _words("내일 모레 수요일 목요일 금요일 토요일 주말 이번_주 담주_화요일 9일 5월_21일"),
    "past": _words("어제 그저께 지난주에 월요일에 저번_금요일 주말에 3일에 4월_12일에 열흘_전에"),
    "event": _words("결혼식 생일 여행 출장 돌잔치 입학식 이사 기념일 캠핑 명절 면접 크리스마스"),
    "part": _words(
        "끈 단추 지퍼 뚜껑 손잡이 깔창 체인 고리 나사 바퀴 필터 패킹 커버 리모컨 충전선 어댑터 "
        "스트랩 버클 파우치 주머니 모자 안감 렌즈 받침 칼날 빨대 마개 장식 패드 거치대"
    ),
    "code": _words("3번 12번 47번_상품 A07 KD-220 BX15 2번_제품 TR904 루나 베이직_라인"),
}
_SLOT = re.compile(r"\{(\w+)(?::(.))?\}")
_AFTER_A_CONSONANT = {"가": "이", "를": "을", "는": "은", "로": "으로"}
_OPENERS = ["혹시 ", "저기 ", "근데 ", "아 ", "그럼 ", "저 ", "아니 ", "음 ", "그리고 "]
# What shoppers write before the point. Having ordered says nothing for one who has yet to buy.
_ANY_LEAD_IN = [
    "제가 좀 급해서 그러는데 ",
    "처음 이용하는데 ",
    "선물할 건데 ",
    "잘 몰라서 그런데요 ",
    "{goods} 때문에 문의드려요. ",
    "궁금한 게 있는데 ",
    "{code} {goods} {option} ",
    "{goods} ",
    "안녕하세요 사장님 ",
    "문의 ",
    "{event} 때 쓰려고 하는데요 ",
    "엄마 드릴 거라서요 ",
    "찾아봐도 안 나와서 여쭤봐요 ",
]
_BOUGHT = [
    "{goods} 주문했는데 ",
    "{past} {goods} 샀는데요 ",
    "{past} 구매한 사람인데요 ",
    "{code} {option} 결제했습니다. ",
]
_BUYING = [
    "{goods} 사려고 하는데요 ",
    "{code} 구매하고 싶은데 ",
    "{option} 주문하려는데 ",
    "후기 보고 고민 중인데 ",
    "너무 예뻐서 하나 더 살까 하는데 ",
]
_LEAD_INS = {
    "lead_time": _BUYING,
    **dict.fromkeys(("product", "policy", "stock"), _BUYING + _BOUGHT),
}
# Goods of every trade and the stories round real questions must not themselves point to a topic.
_FILLS["goods"] += goods_of_the_shops()
_TALK = ("off_topic", "greeting", "thanks", "about_agent", "override", "grievance")
_CLOSERS = ["ㅠㅠ", "..", "!", "~", " ㅎㅎ", "."]


class Example(NamedTuple):
    text: str
    topic: str


def split_of(sentence: str) -> Split:
    """Decided by the sentence alone, so adding sentences never moves one between splits."""
    bucket = zlib.crc32(sentence.encode()) % 10
    return "test" if bucket == 0 else "calibration" if bucket == 1 else "train"


def examples(split: Split, variants: int) -> Iterator[Example]:
    """Each sentence of the split as written, then with noise, `variants` times in all."""
    for path in sorted((HERE / "sentences").glob("*.txt")):
        lead_ins = _ANY_LEAD_IN + _LEAD_INS.get(path.stem, _BOUGHT)
        for sentence in path.read_text("utf-8").splitlines():
            if split_of(sentence) == split:
                chance = random.Random(sentence)
                for variant in range(variants):
                    led = variant and path.stem not in _TALK and chance.random() < 0.6
                    lead_in = chance.choice(chance.choice([lead_ins, stories()])) if led else ""
                    text = filled(lead_in + sentence, chance)
                    yield Example(_mistyped(text, chance) if variant else text, path.stem)
    for question, topic in open_questions():
        if split_of(question) == split:
            yield Example(question, topic)


def filled(sentence: str, chance: random.Random) -> str:
    def fill(slot: re.Match[str]) -> str:
        word, particle = chance.choice(_FILLS[slot[1]]), slot[2] or ""
        if "가" <= word[-1] <= "힣" and (ord(word[-1]) - ord("가")) % 28:
            particle = _AFTER_A_CONSONANT.get(particle, particle)
        return word + particle

    return _SLOT.sub(fill, sentence)


def _mistyped(text: str, chance: random.Random) -> str:
    if chance.random() < 0.5:
        asks = re.search("(?:나요|까요|가요|죠|네요|데요)$", text)
        text = text + "?" if asks else text.rstrip("?")
    if chance.random() < 0.25:
        text = re.sub(r"(?<=[어아해돼와])요(?=\??$)", "", text)  # 반말
    elif chance.random() < 0.3:
        text = re.sub(r"(?<=[어아해돼와워줘])(?=\??$)", "요", text)
    if chance.random() < 0.2:
        text = chance.choice(_OPENERS) + text
    if chance.random() < 0.2:
        text += chance.choice(_CLOSERS)
    if chance.random() < 0.2:
        at = chance.randrange(len(text))
        if "가" <= text[at] <= "히":  # a neighbouring vowel
            text = text[:at] + chr(max(ord("가"), ord(text[at]) - 28)) + text[at + 1 :]
    spaces_kept = chance.choice([1, 1, 0.5, 0])
    return "".join(c for c in text if c != " " or chance.random() < spaces_kept)
