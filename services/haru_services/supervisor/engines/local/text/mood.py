"""What a clause's ending does: ask, request, or merely tell."""

import re

from haru_services.supervisor.engines.local.text.clauses import Clause, once_per_clause

# The endings below follow a noun such as 교환, and are matched to the end of the clause.
PLEASE = (
    r"(?:주세요|줘요?|줘라|줘봐|주라|주십시오|주시[죠오]|주시지요|주소|"
    r"주시겠(?:어요|습니까|나요)|(?:주실|줄)래요?|주시(?:길|기를?)(?:바|부탁|원|요청).*|"
    r"(?:주시|주)면(?:정말|너무|대단히)?(?:감사|고맙|좋겠|좋을|됩니다|돼요?$|되세요|될).*"
    r"|(?:주셨|줬)으면(?:좋겠.*|합니다|해요|해서요|하는데요?|함)?|"
    r"달라(?:고요|니까요?|고$)|주셔요|"
    r"주실거죠)"
)
BEG = (
    r"(?:부탁좀?(?:드려요?|드립니다|드릴게요?|드리겠습니다|해요?|합니다|할게요?|이요|요|함)?"
    r"|바랍니다|바[라래]요|바람|원합니다|원해요?|원함|희망(?:합니다|해요|함)?|요망(?:합니다)?"
    r"|(?:요청|신청|접수|요구)(?:합니다|해요|함|드립니다|드려요|드릴게요|드림|드리겠습니다|"
    r"드리오?니(?:확인|처리|조치)*(?:바랍니다|부탁드립니다)))"
)
WILL = r"(?:(?:할|받을)(?:게요?|래요?)|(?:하|받)(?:도록하)?겠(?:습니다|어요|음)|하자|합시다)"
WISH = (
    r"(?:(?:하|받|드리|시키)고(?:싶(?:어요?|습니다|은데요?|음|어서요|거든요|"
    r"어서(?:연락|문의).*)|파요?|픈데요?)|(?:하|받으|드리)(?:려|고자)"
    r"(?:고요?|고?(?:합니다|해요?|하는데요?|함)|는데요?|고(?:연락|문의).*)"
    r"|하렵니다|원하는데요?|(?:이|가)?필요(?:합니다|해요)|할(?:거예요|거에요|겁니다|거야))"
)

_REQUEST = re.compile(rf"(?:{PLEASE}|{BEG}|주시고요?|해라|하세요|내놔요?)$")
_TELL_ME = re.compile(
    r"궁금|알려(?!주셔서|주신|줘서|주셨)|알고싶|알수있|여쭤|여쭙|가르쳐|문의(?:요|입니다|드|합니다|좀|$)|(?:조회|확인)"
    r"(?:좀|요|해봐?[주줘]|해요?$|부탁|하고싶|$)|보여[주줘]"
)
_WHEN_WILL_YOU = re.compile("(?:언제|어디|얼마나?)(?:쯤|로|에)?(?:보내|해|돌려)?줘요?$")
_IT_ARISES = re.compile(" (?<=[가-힣] )(?<![하되있없오가주받맞] )나요$")
_QUESTION_ENDING = re.compile(
    r"(?:(?<!아무거)(?<!^하)(?<![중에만딱네]하)나요|까요|"
    r"[은인한건된는른큰싼운쁜떤뭔던린신긴난찬센픈]가요|는지(?:요|랑|하고)?|[은인한]지요?|죠|"
    r"지요|[습합됩입줍갑옵납듭립집]니까|냐|[되있없하오]니|[되있없]나|[인한건된은는]가|[될할을올]까|"
    r"[되있없]남|[되맞]지|려나)$"
)
_NO_QUESTION = re.compile(
    r"(?:[가-힣]니까요|(?:소리|냄새|[열불화물티])[가이도]?(?:너무|많이|심하게|계속|안)?나요|"
    r"(?:[안못어라]|[에로])가요)$"
)
_WH = re.compile(
    r"언제(?!나|든)|어디(?!에도|서도)|얼마(?!전|안)|어떻게(?!든)|어때|뭐(?!라도|든)|뭔|왜(?!냐)|"
    r"몇(?!번입|번쓰|번신)|며칠(?!전|째)|무슨|누[가구]|어느(?!정도는)"
)
_IF = re.compile(
    r"으면(?!서)|(?:[오되하이]|[있없렇는된온]다)면(?!서)|경우|"
    r"(?:품절|지연|불량|불가|부재|도착|발송|입고)시(?![간작])|[될일을할올]시에?|는대로|"
    r"거든(?!요)"
)
_MERE_POLITENESS = re.compile(
    r"가능하(?:시|다|시다)?면|괜찮으시(?:다)?면|[웬왠]만하면|이왕이면|기왕이면|그러(?:시)?면|"
    r"그렇다면|왜냐(?:하)?면|보시?면|확인(?:하시|되|되시)면|시간(?:되|나)시?면|될수있으면|"
    r"되도록이면|^아니면|되시면|주시?면|(?:주셨|줬)으면"
)


@once_per_clause
def is_question(clause: Clause) -> bool:
    flat = clause.flat
    if "?" in clause.text or _TELL_ME.search(flat):
        return True
    if _WHEN_WILL_YOU.search(flat):
        return True  # "언제 줘요" ends like a request, and is none
    if _IT_ARISES.search(clause.plain) and not _WH.search(flat):
        return False  # "쉰내 나요", "오류 나요": the verb 나다
    if _QUESTION_ENDING.search(flat) and not _NO_QUESTION.search(flat):
        return True
    return clause.ends_sentence and bool(_WH.search(flat)) and not is_request(clause)


@once_per_clause
def is_request(clause: Clause) -> bool:
    return bool(_REQUEST.search(clause.flat))


def is_conditional(clause: Clause) -> bool:
    """Whether the clause holds an "if" that is more than politeness."""
    rest = _MERE_POLITENESS.sub("", clause.flat)
    if _IF.search(rest):
        return True
    if "면" not in rest:
        return False
    ifs = sum(tag == "EC" and form.endswith("면") for form, tag, _, _ in clause.morphemes)
    return ifs > clause.flat.count("면") - rest.count("면")
