"""Makes one sentence of a policy fit to show to a customer, without changing what it says."""

import re

from haru_prompts.replies import quoting
from haru_shared.documents.lines import ends_sentence

_PLACE = r"(?:고객 ?(?:만족|지원|행복)? ?센터|마이 ?페이지|마이 ?쇼핑|콜 ?센터|my ?page)"
_OTHER_PLACE = r"(?:1:1 ?문의(?: ?게시판)?|[\w&]*게시판|카카오톡(?: ?채널)?|채팅|전화|이메일)"
_REFERRAL = re.compile(
    rf"(?:{_OTHER_PLACE} ?(?:또는|이?나|혹은|,) )?[\[‘'\"“]?{_PLACE}"
    r"(?:(?: ?[>→] ?|의 | 내 | )[\[‘']?[\w/:·]{0,8}"
    r"(?: ?(?:내역|조회|관리|메뉴|수정|게시판|문의|정보))+"
    r"| ?[>→] ?[\w/:·]+)*[\]’'\"”]?(?: ?\([^()]*\))?"
    rf"(?: ?(?:또는|이?나|혹은|,|및) (?:{_OTHER_PLACE}|{_PLACE}))?"
    r" ?(?:에서[는도만]?|으?로|에|[을를] 통(?:해서?|하여)만?)(?: |$)",
    re.I,
)
_ONLY_REFERS = re.compile(
    r"(?:직접 |바로 |언제든지? )?(?:확인|조회|보실|볼 )|.*(?:세요|바랍니다|십시오)\W*$"
)
_NEVER_SHOWN = re.compile(
    rf"{_PLACE}(?:\W*\([^()]*\))?\W*(?:으?로|에|[을를] ?(?:통|이용)|>|문의|연락|접수)"
    r"|주문 ?번호.{0,20}(?:알려|말씀|입력|보내|남겨|적어|기재|어떻게)"
    r"|환불[을이 ]*(?:처리[가를 ]*)?(?:완료)? ?(?:했|하였|해 ?드렸|되었|됐)(?:습니다|어요)"
    r"|시스템 확인\]|\(근거:|(?<![A-Za-z0-9])[AT]-[A-Z0-9-]*\d",
    re.I,
)
_ASIDES = re.compile(
    r" ?\(이하 [^()]*\)|\((?!다만|단,|[^()]*(?:제외|예외|불가|한함))[^()\d]{30,}\)"
    r"|^(?:네|예|아니요"
    r"|아니오|아뇨)[,.!] ?|^[※*] ?"
    r"|「[^「」]*」 ?제\d+조(?:의\d+)?(?: ?제\d+항)?에 따른 "
    r"|제\d+항(?:(?: 및|과|,) 제\d+항)*(?:의 규정)?에도? 불구하고 "
    r"|(?<=다음 )각 ?호의 (?!1에|어느)|(?<=다음의 )각 "
)
_REMARK = re.compile(r"(.+) \(([^()]*[다요])\.\)")
_MALL = re.compile(r"[“”\"‘']몰[“”\"’']?")
_DEFINED_TERM = re.compile(r"[“”\"](\w{1,8})[“”\"]")
_FINALS = 28
_NIEUN, _BIEUP = 4, 17


def polish(sentence: str) -> str:
    """Empty when nothing of it may be shown."""
    if remark := _REMARK.fullmatch(sentence):
        main, added = polish(remark[1]), polish(remark[2])
        if not (main and added):
            return main
        return f"{main}. {added}" if ends_sentence(main) else f"{main}({added})"
    text = _without_referral(_ASIDES.sub("", sentence))
    if not may_be_shown(text):
        return ""
    text = text.replace(". (", "(") if text.endswith(")") else text
    text = _DEFINED_TERM.sub(r"\1", _MALL.sub(quoting.MALL, text))
    return _polite(re.sub("[․ㆍ]", "·", text).strip(" .!:："))


def may_be_shown(text: str) -> bool:
    return not _NEVER_SHOWN.search(text)


def _without_referral(text: str) -> str:
    """Haru does the work itself, so it never sends anyone to a help desk or an account page."""
    found = _REFERRAL.search(text)
    if not found:
        return text
    rest = _REFERRAL.sub("", text)
    has_figure = any(character.isdigit() for character in rest)
    return rest if has_figure or not _ONLY_REFERS.match(text, found.end()) else ""


def _polite(text: str) -> str:
    """The plain style of legal text (한다) in the polite one (합니다)."""
    if len(text) < 2 or not text.endswith("다") or text.endswith(("니다", "마다", "보다")):
        return text
    stem = text[:-1]
    final = final_of(stem[-1])
    if final is None:
        return text
    if stem.endswith("는"):
        return f"{stem[:-1]}습니다"
    if final in (0, _NIEUN):
        return f"{stem[:-1]}{chr(ord(stem[-1]) - final + _BIEUP)}니다"
    return f"{stem}습니다"


def final_of(syllable: str) -> int | None:
    """The index of a Hangul syllable's last consonant, which is 0 when it has none."""
    return (ord(syllable) - ord("가")) % _FINALS if "가" <= syllable <= "힣" else None


def as_sentence(text: str) -> str:
    if ends_sentence(text) or ends_sentence(re.sub(r" ?\([^()]*\)$", "", text)):
        return text
    for noun, ending in quoting.NOUN_ENDINGS.items():
        if text.endswith(noun) and not text.endswith("포함"):
            return text.removesuffix(noun) + ending
    return quoting.STATEMENT.format(text=text)


def as_first_half(text: str) -> str:
    """ "지급하지 않습니다" as "지급하지 않고", so that another statement can follow."""
    if text.endswith("습니다"):
        return f"{text[:-3]}고"
    if text.endswith("니다") and len(text) > 2 and final_of(text[-3]) == _BIEUP:
        return f"{text[:-3]}{chr(ord(text[-3]) - _BIEUP)}고"
    return text
