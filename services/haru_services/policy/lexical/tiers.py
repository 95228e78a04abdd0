"""Learns the names of a shop's tiers from its documents."""

import re

from haru_services.policy.lexical.concepts import normalise, thesaurus

_NAME = r"(?<![가-힣A-Za-z])([가-힣]{2,5}?|[A-Za-z]{2,12})"
_BEFORE_TIER = re.compile(rf"{_NAME}(?: 이상)? (?:등급|회원)(?!별| ?가입| ?정보| ?탈퇴)")
_AFTER_SUM = re.compile(
    r"원(?:[을이]? ?(?:이상|미만|초과|넘|넘기|채우)(?:이면|은|는|이시면|으?면| \w+면)"
    r"|부터는?| 넘게 \w+ (?:분|회원|고객)은) "
    rf"{_NAME}(?=,|입니다|이에요|예요|이고|이며|[이가] [되됩돼]|으?로 )"
)
_LABEL = re.compile(r"(?<![가-힣A-Za-z])([가-힣]{1,5}|[A-Za-z]{2,12})(?: 등급| 회원)? ?: ")
_BY_TIER = re.compile(
    r"등급|회원|단계|적립|포인트|마일리지|쿠폰|쌓|(?:구매|결제) ?(?:금액|액|합계)"
)
_NOT_A_NAME = re.compile(
    r".*(?:[은는을를의에한된할면고며로와과서별든]|따라|부터|까지|마다|같이|없이|[하되있없]\w+)"
)


def tier_names(text: str) -> set[str]:
    patterns = [_BEFORE_TIER, _AFTER_SUM, *([_LABEL] if _BY_TIER.search(text) else [])]
    names = {normalise(found[1]) for pattern in patterns for found in pattern.finditer(text)}
    return {name for name in names if not (_NOT_A_NAME.fullmatch(name) or _has_meaning(name))}


def _has_meaning(name: str) -> bool:
    """신규 회원 and 탈퇴 회원 are no tiers; the thesaurus knows GOLD and VIP by itself."""
    return any(tag.end - tag.start == len(name) for tag in thesaurus().tag(name, "stated"))
