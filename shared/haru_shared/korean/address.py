"""Find street addresses typed inside a sentence.

An address is a road or lot number, the regions written before it, and the building, floor and
unit after it. Korean makes the first hard: 로 is both "road" and the particle "to".
"""

import re

from haru_shared.korean.places import CITY_NAME, DISTRICT_NAME, PROVINCE

Span = tuple[int, int]

_DIGIT = re.compile(r"\d")
_COUNTER = (
    r"개|원|만\s?원|천\s?원|장|벌|켤레|박스|세트|병|팩|봉|통|시(?![가-힣])|시[에까쯤경]|시간|"
    r"일(?![가-힣])|일[에까날이을째만]|월|주(?![가-힣])|주일|분|명|회|번(?!지)|인치|사이즈|프로|"
    r"퍼|살|%|\.\d|,\d{3}(?![\d동호])|"
    r"(?i:mm|cm|ml|kg|gb|g|l|m|xl)(?![A-Za-z])"
)
_NUMBER = rf"\d{{1,5}}(?:-\d{{1,4}})?(?!\d|-\d)(?!{_COUNTER})(?:\s?번지)?"
_ROAD_NUMBER = re.compile(
    r"(?<=[가-힣A-Za-z\d])(?<!으)(?:로\s?\d+\s?(?:번\s?)?[가-힣]?길|로|"
    rf"길)\s?,?\s?(?:지하\s?)?{_NUMBER}"
    r"(?![가-힣]?길|층|호(?!반))"
)
_LOT_NUMBER = re.compile(rf"(?:(?<=[가-힣])\d?[동리]|(?<=[가-힣]\d)가)\s?(?:산\s?)?(?:{_NUMBER})")
_ESTATE = re.compile(r"(?<=[가-힣])\d?[동읍면리구](?=\s[가-힣A-Za-z\d ]{2,25}?\d+\s?호)")
_TOWN = r"(?:[가-힣]{1,5}\d{0,2}(?:읍|면|동|리|\d가)\s?){0,2}"
_REGIONS = re.compile(
    rf"(?:\(?\d{{5}}\)?\s?)?(?:{PROVINCE}\s?(?:[가-힣]{{1,5}}[시군구]\s|{CITY_NAME}[시군]?\s?)?"
    rf"(?:{DISTRICT_NAME}구\s?|[가-힣]{{1,4}}구\s|{DISTRICT_NAME}\s)?"
    rf"|{CITY_NAME}(?:[시군]\s?|\s)(?:{DISTRICT_NAME}구\s?)?|{DISTRICT_NAME}구\s?"
    rf"|(?<![가-힣])(?=[가-힣]{{2}}){DISTRICT_NAME}(?<!수정)(?<!동안)\s)"
    rf"{_TOWN}(?P<name>[가-힣A-Za-z\d·.]{{1,14}}(?:\s\d{{1,4}}[가-힣]?)?)$"
)
_NAME = re.compile(r"(?:[가-힣]{1,4}[읍동]\s)?(?P<name>[가-힣A-Za-z\d·]{1,12})$")
_LEAD_IN = re.compile(r".*(?:배송지|주소)[를는은가]?")
# Words that take the particle 로, and adverbs that end like a road or a village.
_NO_ROAD = re.compile(
    r"(?:걸|거|것|회사|사이즈|컬러|칼라|라지|스몰|블랙|화이트|그레이|네이비|민트|핑크|블루|레드|"
    r"베이지|아이보리|카키|퍼플|실버|골드|차콜|옐로우?|카드|계좌|포인트|택배|문자|번호|주소|"
    r"배송지|실수|추가|"
    r"[A-Za-z]|(?<![가-힣\d])\d+|\d{3}|[그이제맘]대|\d[호개]|짜리|무료|세트)$|"
    r"^(?:가|세|바|새|따|별|서|주|절대|빨|미|자|운|이|우)$"
)
_ABOUT_A_PLACE = re.compile(r"주소|배송지|받는\s?곳|받을\s?곳|수령지|이사|보내|배송")

_BRACKETS = re.compile(
    r"\s?,?\s?(?:\((?!으\))[^()\n]{1,60}\)|[\[{<【「][^\n\]}>】」]{1,30}[\]}>】」])"
)
_WORD = re.compile(r"\s?[,/]?\s?([가-힣A-Za-z\d](?:[가-힣A-Za-z\d·&#/-]|~(?=\d))*)")
_VERB = r"변경|바꿔|바꾸|바꿀|보내|배송|수정|부탁|받|해\s?주|해줘|주소|다시|좀"
_PARTICLE = re.compile(
    rf"으로|입니다|이에요|이예요|인데|이고|이구|말고|대신|이거든|이니까|로(?=$|요|{_VERB})"
    rf"|(?:에서|에다가?|에|까지|예요|에요|이요|이?구요|이야|요|임|(?<=[호층\d])[이가은는을를여])$"
    rf"|에서(?=.)|(?<=[호층\d])(?={_VERB}|여기)"
)
_PART_OF_A_PLACE = re.compile(
    r"(?:\d|[A-Za-z가나다라])(?:동|호|층|호실|관|단지|차|F|블록)$|^[A-Z]?\d{1,4}(?:-\d{1,4})?$|"
    r"^지[하층]$|(?:아파트|빌라|빌딩|타워|오피스텔|맨션|센터|회관|도서관|학교|병원|의원|상가|"
    r"프라자|플라자|하우스|빌|"
    r"타운|캐슬|자이|파크|마을|주택|기숙사|청사|[본별신]관|[시구군]청|사무소|경비실|건물|스퀘어|"
    r"시티|팰리스|래미안|푸르지오|스테이트|호텔|교회|공원|[가-힣]{2}점)$"
)
_NO_PART_OF_A_PLACE = re.compile(
    rf"^(?:{_VERB}|여기|이쪽|이곳|거기|그리고|근데|혹시|주문|취소|교환|반품|환불|연락처|전화|"
    r"아니|맞|새$|"
    r"[이그저쪽제]$|쪽으|감사|빨리|오늘|내일|01\d-?\d{3})|"
    r"(?:[세어아해게네나까]요|니다|는데|[을를은는])$"
)
_LEFT_BEHIND = re.compile(
    r"\s?(?:[이가은는]\s)?(?:말고|대신|에서(?!\s?받)|아니[라고]|"
    r"으?로\s?(?:잘못|[되돼]어?\s?있|했|적었|입력))"
)


def is_left_behind(text: str, span: Span) -> bool:
    """Whether the sentence names this address as the old or the wrong one."""
    return _LEFT_BEHIND.match(text, span[1]) is not None


def find_addresses(text: str) -> list[Span]:
    """Every address in `text`, in order."""
    if not _DIGIT.search(text):
        return []
    numbers = [
        found
        for pattern in (_ROAD_NUMBER, _LOT_NUMBER, _ESTATE)
        for found in pattern.finditer(text)
    ]
    spans: list[Span] = []
    for number in sorted(numbers, key=lambda found: found.start()):
        floor = spans[-1][1] if spans else 0
        if number.start() >= floor and (span := _around(text, number, floor)):
            spans.append(span)
    return spans


def _around(text: str, number: re.Match[str], floor: int) -> Span | None:
    window = max(floor, number.start() - 60)
    regions = _REGIONS.search(text, window, number.start())
    before = regions or _NAME.search(text, window, number.start())
    if before is None:
        return None
    end = _end_of_details(text, number.end())
    if number.re is _ESTATE and (
        not text[:end].endswith("호") or _ROAD_NUMBER.search(text, number.end(), end)
    ):
        return None
    name, detailed = before["name"], end > number.end()
    if regions and not (_NO_ROAD.search(name) and " " not in regions.group()[: -len(name)].strip()):
        return regions.start(), end
    if _NO_ROAD.search(name) or (number.re is _ESTATE and number.group()[-1] != "동"):
        return None
    if number.re is _LOT_NUMBER:
        plausible = bool(re.search(r"-|번지", number.group())) or text[:end].endswith("호")
    else:
        alone = before.start() == 0 and len(text) - end <= 5
        plausible = detailed or alone or "길" in number.group() or bool(_ABOUT_A_PLACE.search(text))
    lead_in = _LEAD_IN.match(text, before.start(), number.start())
    return (lead_in.end() if lead_in else before.start(), end) if plausible else None


def _end_of_details(text: str, end: int) -> int:
    """Take words for as long as they lead to a building, a unit, or the particle that ends all."""
    position, unsure = end, 0
    while unsure < 4:
        if brackets := _BRACKETS.match(text, position):
            end = position = brackets.end()
            continue
        word = _WORD.match(text, position)
        if word is None:
            break
        particle = _PARTICLE.search(word[1])
        stem = word[1][: particle.start()] if particle else word[1]
        is_place = _PART_OF_A_PLACE.search(stem)
        if not stem or (not is_place and _NO_PART_OF_A_PLACE.search(word[1])):
            break
        position = word.start(1) + len(stem)
        towards = text.startswith(("으로", "로", "(으)로"), position)
        if is_place or towards:
            end, unsure = position, 0
        else:
            unsure += 1
        if particle:
            break
    return end
