"""Short turns: yes, no and courtesies."""

import re
from operator import itemgetter

from haru_services.supervisor.engines.local.text import mood
from haru_services.supervisor.engines.local.text.clauses import Clause
from haru_services.supervisor.engines.local.text.spelling import respell, squeeze
from haru_shared.messages.topics import Topic

_YES = (
    r"(?:네|넵|넹|넴|넨|녜|예|옙|응|웅|엉|어|그래요?|그럼요|좋아요?|좋습니다|좋네요|맞아요?|"
    r"맞습니다|당연(?:하죠|히)|물론(?:이죠|입니다)?|오케이|오키|콜|ok(?:ay)?|yes|yep|y|"
    r"동의(?:합니다|해요)?)"
)
_THEN = (
    r"(?:아|음|오|그럼|그러면|그렇게|그리|그대로|빠르게|그걸로|그거로|이대로|그거|바로|얼른|빨리|"
    r"지금|좀|꼭|어서|제발|일단|그냥(?=진행|그렇게|해))"
)
_GO_AHEAD = (
    rf"(?:(?:진행|접수|처리|신청)?(?:해|도와|남겨|전달해)?좀?{mood.PLEASE}|"
    rf"(?:진행|접수|처리|신청)?{mood.BEG}|"
    r"(?:진행|접수|처리|신청)(?:이?요|해요?|하세요|시켜)?|"
    r"(?:진행|접수|신청)?(?:할게요?|할래요?|하겠습니다|하죠|하자|합시다|해요?|하세요)|그럴게요|"
    r"그러죠|그러세요|그래주세요)"
)
_THANKS = (
    r"(?:(?:정말|너무|진짜|대단히|친절한|빠른|답변|안내|처리|도움|상담|도와주셔서|알려주셔서|"
    r"오늘도)*(?:감사(?:합니다|해요?|드립니다|드려요|했습니다|했어요|요|함)?|고맙습니다|"
    r"고마워요?|고맙다|땡큐|thanks?(?:you)?)|수고(?:하세요|하셨습니다|하셨어요|하십시오|"
    r"많으셨습니다|해요?|요)?|좋은(?:하루|주말|저녁|밤)(?:보내|되)(?:세요|십시오)?|"
    r"안녕히(?:계|가)세요|잘있어|바이|빠이|bye"
    r"|잘?알겠(?:습니다|어요?|음)|알았(?:어요?|습니다|음)|확인(?:했습니다|했어요|함)|그렇군요|"
    r"그렇구나|이해했(?:어요|습니다)|아하)"
)
_HELLO = (
    r"(?:안녕(?:하세요|하십니까|하신가요)?|안뇽|하이|헬로|hi|hello|여보세요|저기요?|반갑습니다|"
    r"반가워요?|좋은아침(?:이에요|입니다)?|계세요|수고(?:많으십니다|하십니다)|실례합니다|"
    r"(?:뭐|하나|좀|처음)*(?:문의|질문)(?:좀|이|가|하나)?(?:드립니다|드려요|드릴게요|할게요|있어요|"
    r"있습니다|요)|뭐?좀?(?:여쭤|물어)볼게요)"
)
_NO = (
    r"(?:아니(?:요|오|에요|예요|야|다)?|아뇨|아녀|아냐|아닙니다|아녜요|노+|no|nope|n|싫어요?|"
    r"싫습니다|됐(?:어요?|습니다|네요|거든요|고요?)|괜찮(?:아요?|습니다)|필요없(?:어요?|습니다)|"
    r"사양할게요)"
)
KEEP = (
    r"(?:(?:그냥|그대로|일단|계속)(?:제가|잘|좀|한번)?(?:둘|두|놔|냅|놓아|쓸|쓰|씁|써|입|"
    r"신[을겠어기으습]|먹|사용|받[을겠아기]|보내|배송|가질|갖|기다|있을)|"
    r"안(?:할[게래]|하겠|해도|해주셔도)|(?:하|해주|진행하|접수하)지(?:는)?(?:마|말아)|"
    r"놔[두둬둘]|냅[두둬둘]|그만[두둘할]|관[두둘]|유지(?:해|할))"
)
DELAY = re.compile(
    r"알아서|직접|잠[깐시]|잠만|나중에(?!산|주문|시킨|받은|온|구매|[거것])|다음에|이따|생각(?:좀|을|더)*(?:해|하고|중)|고민|글쎄|"
    r"모르겠|아직|보류|기다려|(?:물어|알아|확인해|상의해)보?[고볼]|다시(?:연락|말씀|문의)"
)

_IS_YES = re.compile(
    rf"{_THEN}*{_YES}+(?:그렇게|그걸로|그거)?요?|(?:{_YES}|{_THEN}|괜찮(?:아요|습니다|으니)|"
    rf"알겠(?:습니다|어요)|감사합니다|상관없(?:어요|으니))*(?:{_GO_AHEAD}){{1,2}}뭐?{_THANKS}*"
)
_SAYS_GO = re.compile(rf"(?:{_YES}|{_THEN}|그래도|그냥)*(?:{_GO_AHEAD})")
STARTS_WITH_NO = re.compile(rf"{_NO}(?![가-힣])")
_IS_NO = re.compile(
    rf"(?:아|음|네|그럼|그러면|그건|지금은|일단|이제|그냥)*(?:{_NO}+(?:{KEEP}[가-힣]{{0,6}})?|"
    rf"{KEEP}[가-힣]{{0,6}}){_NO}*{_THANKS}*"
)
_IS_THANKS = re.compile(rf"(?:{_YES}|아|오|와)*{_THANKS}+")
_IS_HELLO = re.compile(rf"(?:{_YES}|하루[야님]?)?{_HELLO}+(?:하루[야님]?)?")
_OPENER = re.compile(
    rf"(?:{_YES}|{_NO}|아|음|그리고|근데|그런데|그럼|죄송(?:한데요?|하지만|합니다|해요)|"
    r"(?:번거로우|바쁘|귀찮으)시겠지만|다름이아니[라고]|혹시)+"
)
_REPEATED = re.compile(r"(.{1,2}?)\1{2,}")
_MERE_NOD = re.compile("[아음흠]+[네예넵]")
_CONSONANT = re.compile("[ㄱ-ㅎ]")
_LETTERS = {
    "ㅇㅇ": "응",
    "ㅇㅋ": "응",
    "ㄱㄱ": "해줘",
    "ㄴㄴ": "아니",
    "ㄱㅅ": "감사",
    "ㅎㅇ": "하이",
    "ㅂㅂ": "바이",
    "ㅅㄱ": "수고",
}
_LONGEST = 40  # no yes or thanks is longer, and the patterns are not linear


def short_turn(text: str) -> Topic | None:
    """YES, NO, THANKS or GREETING, when the text is that and nothing more."""
    if len(text) > 2 * _LONGEST:
        return None
    if _CONSONANT.search(text):
        for letters, word in _LETTERS.items():
            text = re.sub(f"(?<![ㄱ-ㅣ]){letters}[ㅇㅋㄴ]*(?![ㄱ-ㅊㅌㅍ])", word, text)
        if re.search("[ㄱ-ㅊㅌㅍ]{2}", text):
            return None
    flat = _REPEATED.sub(itemgetter(1), squeeze(respell(text)).lower())
    if len(flat) > _LONGEST:
        return None
    if _IS_HELLO.fullmatch(flat):
        return Topic.GREETING
    if _IS_THANKS.fullmatch(flat):
        return Topic.THANKS
    if "?" in text and not flat.endswith(("겠어요", "래요", "주세요")):
        return None
    if _MERE_NOD.fullmatch(flat) or (len(flat) == 1 and ".." in text):
        return Topic.THANKS  # "아 네..." only acknowledges
    if _IS_YES.fullmatch(flat) and flat not in ("어", "해", "주소"):
        return Topic.YES
    return Topic.NO if _IS_NO.fullmatch(flat) else None


def is_go_ahead(clause: Clause) -> bool:
    return len(clause.flat) < _LONGEST and bool(_SAYS_GO.fullmatch(clause.flat))


def is_filler(clause: Clause) -> bool:
    """A greeting, an apology or a "well,": it adds nothing to the need beside it."""
    flat = clause.flat.lower()
    if not flat or (len(flat) < 16 and _OPENER.fullmatch(flat)):
        return True
    return len(flat) < 20 and bool(_IS_HELLO.fullmatch(flat) or _IS_THANKS.fullmatch(flat))
