"""The labelled sentences, their three splits, and the ways shoppers would mistype them."""

import random
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from haru_services.supervisor.engines.local.text.lexicon import OPTION_WORDS

Split = Literal["train", "calibration", "test"]

HERE = Path(__file__).parent
_FILLS = {
    "goods": [name.replace("_", " ") for name in (HERE / "goods.txt").read_text("utf-8").split()],
    "option": [*sorted(OPTION_WORDS), *["S", "M", "L", "XL", "95", "240", "275", "500ml"] * 5],
    "order": ["B-2231", "20250411-0032", "ORD7781", "#5520"],
    "address": ["서울 마포구 새터로 12 301호", "대전 서구 푸른길 7-1", "경기 김포시 강변대로 88"],
}
_SLOT = re.compile(r"\{(\w+)(?::(.))?\}")
_AFTER_A_CONSONANT = {"가": "이", "를": "을", "는": "은", "로": "으로"}
_OPENERS = ["혹시 ", "저기 ", "근데 ", "아 ", "그럼 ", "저 ", "아니 ", "음 ", "그리고 "]
_LEAD_INS = [
    "{goods} 주문했는데 ",
    "어제 {goods} 샀는데요 ",
    "지난주에 구매한 사람인데요 ",
    "제가 좀 급해서 그러는데 ",
    "처음 이용하는데 ",
    "선물할 건데 ",
    "잘 몰라서 그런데요 ",
    "{goods} 때문에 문의드려요. ",
    "궁금한 게 있는데 ",
]
_TALK = ("off_topic", "greeting", "thanks", "about_agent", "override")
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
        for sentence in path.read_text("utf-8").splitlines():
            if split_of(sentence) == split:
                chance = random.Random(sentence)
                for variant in range(variants):
                    led = variant and path.stem not in _TALK and chance.random() < 0.25
                    text = filled(chance.choice(_LEAD_INS) * bool(led) + sentence, chance)
                    yield Example(_mistyped(text, chance) if variant else text, path.stem)


def filled(sentence: str, chance: random.Random) -> str:
    def fill(slot: re.Match[str]) -> str:
        word, particle = chance.choice(_FILLS[slot[1]]), slot[2] or ""
        if "가" <= word[-1] <= "힣" and (ord(word[-1]) - ord("가")) % 28:
            particle = _AFTER_A_CONSONANT.get(particle, particle)
        return word + particle

    return _SLOT.sub(fill, sentence)


def _mistyped(text: str, chance: random.Random) -> str:
    if chance.random() < 0.5:
        asks = re.search("(?:나요|까요|가요|죠)$", text)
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
