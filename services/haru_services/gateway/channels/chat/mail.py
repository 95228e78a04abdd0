"""What the writer of a mail has just written: no quoted history, and no signature."""

import re
from itertools import takewhile

LONGEST_MARKER = 300  # longer lines are prose, and are not searched

_QUOTED = re.compile(r"(?:>|＞|&gt;)(?![_.ㅁㅅㅂ0o]?<)")  # ">_<" is a face
_DIVIDER = re.compile(
    r"[-_=—─]{2,} ?(?:original (?:message|mail)|forwarded message|reply message"
    r"|(?:원본|이전|전달된|전달한|받은) ?(?:메시지|메세지|메일|문의)(?: ?내용)?) ?[-_=—─]{2,}"
    r"|(?:##)?-+ .*(?:above this line|(?:줄|선) 위에)"
    r"|(?:begin forwarded message|전달된 메시지(?: 시작)?) ?:$",
    re.IGNORECASE,
)
# "On Tue, … wrote:", "2026년 3월 17일 (화) 오후 2:10, 하루상점 <…>님이 작성:"
_ATTRIBUTION = re.compile(
    r"(?:On .*\d.* wrote|(?:\d{2,4} ?[년./-] ?\d|\d{1,2}월 ?\d|.*<\S+@\S+>).*"
    r"(?:작성|작성함|작성했습니다|작성한 내용|씀|쓴 글|wrote|<\S+@\S+>)) ?:$"
)
_ATTRIBUTION_START = re.compile(r"On .*\d|\d{4} ?[년./-].*\d:\d\d")
_SENDER = re.compile(r"\**(?:from|보낸 ?(?:사람|이)|발신(?:자|인)?) ?\**:", re.IGNORECASE)
# Not "받는 사람", which follows "보내는 사람" in a delivery address too.
_HEADER = re.compile(
    r"\**(?:sent|date|to|subject|(?:보낸|받은) ?(?:날짜|시간|시각)|날짜|제목) ?\**:", re.IGNORECASE
)
_SIGNATURE = re.compile(
    r"(?:sent from my [\w ]{1,30}|get outlook for \w+"
    r"|(?:나의 |내 )?(?:iphone|ipad|android|galaxy|samsung|아이폰|갤럭시|삼성|네이버|다음|daum)"
    r"[\w ]{0,20}에서 (?:보냄|보냈습니다|보낸 메일입니다)"
    r"|\w+용 outlook(?: 다운로드| 받기)?"
    r"|(?!.*(?:부탁|요청|문의|감사|신청|취소|교환|반품|환불))[가-힣]{2,4} (?:드림|올림|배상))\.?$",
    re.IGNORECASE,
)
_CONTACT = re.compile(
    r".{0,20}(?:\d{2,4}[-. ]\d{3,4}[-. ]\d{4}|\S+@\S+\.\w+|https?://\S+|www\.\S+)$"
    r"|.{0,40}(?:주식회사|\(주\)|㈜|팀|대리|과장|차장|부장|팀장|대표|사원|매니저)$"
)
_NOT_THEIRS = re.compile(
    r"\[?(?:re|fwd?|회신|답장|전달) ?(?:\[\d+])?[:：\]]|\(?(?:제목 ?없음|no subject)\)?$",
    re.IGNORECASE,
)
_RULE = re.compile(r"[-_=—─]{3,}$|$")


def newest_message(text: str) -> str:
    """Text that holds neither history nor signature comes back unchanged."""
    lines = text.split("\n")
    kept = _without_signature(_without_history(lines))
    if kept == lines:
        return text
    while kept and _RULE.match(kept[-1].strip()):
        kept.pop()
    return "\n".join(kept).strip()


def with_subject(subject: str, text: str) -> str:
    """For a first mail. The subject of a reply or a forward is someone's earlier words."""
    subject = " ".join(subject.split())
    if _NOT_THEIRS.match(subject) or subject in text:
        return text
    return f"{subject}\n{text}".strip()


def _marker(line: str) -> str:
    return " ".join(line.split()) if len(line) <= LONGEST_MARKER else ""


def _without_history(lines: list[str]) -> list[str]:
    """Marked quotations go line by line, as answers may sit among them. Others run to the end."""
    kept: list[str] = []
    markers, index = list(map(_marker, lines)), 0
    while index < len(lines):
        line, following = markers[index], markers[index + 1 : index + 5]
        if _DIVIDER.match(line) or (_SENDER.match(line) and any(map(_HEADER.match, following))):
            break
        if length := _attribution_length(line, following):
            index += length
            while index < len(lines) and not lines[index].strip():
                index += 1
            if index == len(lines) or not _QUOTED.match(lines[index].lstrip()):
                break
            continue
        if not _QUOTED.match(lines[index].lstrip()):
            kept.append(lines[index])
        index += 1
    return kept


def _attribution_length(line: str, following: list[str]) -> int:
    """In lines: mail programs wrap a long one."""
    if line.endswith(":") and _ATTRIBUTION.match(line):
        return 1
    wrapped = following and following[0].endswith(":") and _ATTRIBUTION_START.match(line)
    if wrapped and not _ATTRIBUTION_START.match(following[0]):
        return 2 if _ATTRIBUTION.match(f"{line} {following[0]}") else 0
    return 0


def _without_signature(lines: list[str]) -> list[str]:
    """After "--" all is signature. After a sign-off only contact lines are: a P.S. stays."""
    lines = lines[:1] + list(takewhile(lambda line: line.rstrip() != "--", lines[1:]))
    kept: list[str] = []
    signed = False
    for line in lines:
        if kept and _SIGNATURE.match(_marker(line)):
            signed = True
        elif not (signed and _CONTACT.match(_marker(line))):
            kept.append(line)
    return kept
