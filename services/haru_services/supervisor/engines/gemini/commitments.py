"""What a customer could hold the shop to. The model may say it only if its source does."""

import re

from haru_services.supervisor.engines.gemini.figures import spelt_numbers_in
from haru_services.supervisor.engines.gemini.forms import Unusable
from haru_shared.korean.masking import PLACEHOLDER, Masker
from haru_shared.korean.reply_rules import NUMBER
from haru_shared.public import without_controls

_MARKUP = re.compile(r"[<>\[\]{}*#`|\\]|://|www\.|근거|제 ?\d+ ?조")
# Each is one kind of commitment, however it is put.
_COMMITMENTS = {
    "something for free": re.compile(
        "무료|무상|공짜|면제|[비용][가는이은]? ?(?:따로 )?(?:들지 않|없)|부담 없|[이가] 부담"
    ),
    "a benefit": re.compile("보상|배상|쿠폰|할인|적립|사은품|전액|증정"),
    "a gift": re.compile(r"(?:상품|제품)[을도]? ?(?:\S+ )?(?<![해꿔와려내] )드[리립려릴]"),
    "a guarantee": re.compile("무조건|보장|즉시|당일"),
    "a promise to come back": re.compile(
        r"(?:확인|알아|문의|검토|체크)[^.?!]{0,20}(?:연락|알려|말씀|안내|답변|회신)[^.?!]{0,5}"
        r"(?:겠|[릴할]게)|(?:확인해|알아) ?(?:보겠|볼게)|잠시만|기다려 ?주세요"
    ),
    # "알겠습니다", "도와드리겠습니다", "속상하셨겠어요" and "주시겠어요?" undertake nothing.
    "an undertaking": re.compile(
        r"(?<![시알셨])(?<!도와드리)(?<!도와 드리)겠|(?<!도와드)(?<!도와 드)[릴할둘낼]게"
    ),
}
_ACTED = re.compile(
    r"(접수|처리|변경|취소|교환|반품|환불|철회|전달|지급|적립|발급|승인|완료|출고|발송)"
    r"[을를이가]? ?(?:했|하였|됐|되었|해 ?드렸|해 ?두었|해 ?뒀)|드렸"
)
_DENIAL = re.compile(
    r"않|없|못|(?<!\S)안 ?[되돼됩해]|아[니닙닌]|어[렵려]|불가|힘[들듭]|말까|미포함"
)


def cleaned(text: str, masker: Masker) -> str:
    text = masker.restore(" ".join(without_controls(text).split()))
    if PLACEHOLDER.search(text):
        raise Unusable("an unknown placeholder")
    return text


def check_commitments(text: str, source: str, question: str = "") -> None:
    """`source` is all that the model had to go on. A question's words may be said back."""
    if not set(NUMBER.findall(text)) <= set(NUMBER.findall(source)):
        raise Unusable("an invented confirmation number")
    if not set(_MARKUP.findall(text)) <= set(_MARKUP.findall(source)) - {"근거"}:
        raise Unusable("a citation, link or markup of its own")
    if not spelt_numbers_in(text) <= spelt_numbers_in(f"{source}\n{question}"):
        raise Unusable("a number spelt in Hangul")
    for kind, pattern in _COMMITMENTS.items():
        if pattern.search(text) and not pattern.search(source):
            raise Unusable(kind)
    done = set(_ACTED.findall(source))
    if any(not done or (act and act not in source) for act in _ACTED.findall(text)):
        raise Unusable("a claim to have acted")


def says_it_is_done(text: str) -> bool:
    return bool(_ACTED.search(text))


def denies(text: str) -> bool:
    return bool(_DENIAL.search(text))
