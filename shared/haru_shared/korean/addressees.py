"""What belongs to an address and is often typed apart from it: the unit, and who receives."""

import re

_UNIT = re.compile(
    r"(?<![\w-])(?:(?:[가-힣A-Za-z\d]{1,12}(?:아파트|빌라|빌딩|타워|오피스텔|맨션|상가)\s?)?"
    r"(?:(?:\d{1,4}|[A-Za-z가나다라])\s?동\s?)?(?:(?:지하\s?)?\d{1,2}\s?층\s?)?[A-Z]?\d{3,4}\s?호(?!선)"
    r"|(?:\d{1,4}|[A-Z])\s?동(?:\s?\d{1,4}\s?호?)?(?!안)|(?:지하\s?)?\d{1,2}\s?층"
    r"|\d{3}-\d{3,4}(?![\d-]))"
)
_NAME = (
    r"[김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진나엄원천방공현함변염여추도소석선설길연표명]"
    r"[가-힣]{2}"
)
_RECIPIENT = re.compile(
    r"(?:받는\s?(?:사람|분|이)|받을\s?(?:사람|분)|받으실\s?분|수령[인자]|수취인|수신인|성함|이름|연락처|"
    r"전화\s?번호)(?![은는도]?\s?(?:그대로|같|똑같|동일))(?:[은는을를도:]|\s)+\S{2}"
    rf"|(?<![가-힣]){_NAME}\s?(?:님|씨)?\s?(?<!문\s)(?<!현관)(?<!현관\s)(?:앞으로|에게|한테|귀하)"
    r"|01\d[- ]?\d{3,4}[- ]?\d{4}"
)
_A_NAME_ALONE = re.compile(
    rf"\W*{_NAME}(?<![요다용로에])\s?(?:님|씨)?(?:이?요|입니다|이에요|예요)?(?:[^\w]|$)"
)


def unit_in(text: str) -> str | None:
    """ "101동 301호", "2층"."""
    found = list(_UNIT.finditer(text))
    return found[-1][0].strip() if found else None


def names_a_recipient(text: str) -> bool:
    return bool(_RECIPIENT.search(text))


def opens_with_a_name(text: str) -> bool:
    return bool(_A_NAME_ALONE.match(text))
