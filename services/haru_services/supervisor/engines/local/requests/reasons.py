"""Why the customer wants an item changed. Patterns read flat text."""

import re

from haru_services.supervisor.engines.local.text.lexicon import OPTION
from haru_shared.messages.plan import Reason

_DEFECT = re.compile(
    r"불량|(?<!반품|교환|환불|취소|변경|그냥)하자(?![고니마])|결함|파손|고장|(?<![도희실소])망가|"
    r"깨[져졌진짐지]|찢[어겨긴]|뜯어[져졌진]|뜯겨|터[져졌진짐]|부[러서][져졌진짐지]|찌그러|"
    r"휘어[져있서]|갈라[져졌진]|금이?[가갔간](?!격|능)|"
    r"구멍|흠집|기스|스크래치|긁[혀힌힘]|찍[혀힘]|벗겨[져졌진]|얼룩|오염|곰팡|썩[어었은]|"
    r"(?<![이속예상감])상[했한](?!가)|상해[서있]|변질|쉰내|쉬었|물러[서있터]|짓[물무]|벌레|이물질|머리카락이|"
    r"녹[이슬]|녹아|누수|(?:[물이가]|줄줄|자꾸|계속|다)새[요서고는네어]|샙니다|샜|새서|"
    r"올이?[나풀]|박음질|실밥이|끊[겨어기김]|먹통|기한[이도]?(?:지[나난났]|넘)|"
    r"시들었|(?<!다)시들[어은]|쏟아져|엎어져|악취|"
    r"(?:작동|충전|전원|(?<!상담[원사])연결|소리|인식|동작|페어링|터치|가열|불|화면|버튼|"
    r"지퍼)[이가도은는을]?.{0,5}(?:안(?:[돼되됩됨됐나납켜들해함합눌올잠])|않|못)|"
    r"안(?:켜[져지집짐]|닫[혀히힙]|열[려리립]|돌아[가갑]|잠[겨기]|들[려리립])|"
    r"(?:켜|닫히|열리|돌아가)지?지[가도]?않|"
    r"(?:단추|밑창|굽|손잡이|장식|큐빅|끈|나사|부품|고리)[이가도]?.{0,4}(?:떨어[져졌]|빠[져졌]|"
    r"없)|쓰던(?:거|걸|것|물건).{0,3}[왔보]|사용흔적|묻어[있서]"
)
_FAILS = re.compile(
    r"(?<!취소|반품|교환|환불|결제|변경|배송|주문|적용|확인|이해|연락|통화|접수|신청|조회|시간|"
    r"용납|인증|가입|적립|입금|처리)(?<!로그인|사이즈)[이가](?:전혀|아예|잘|제대로|"
    r"하나도)?(?:안[돼되됩됨]|되[지질]않)|(?:자꾸|저절로|혼자|계속|금방|갑자기)"
    r"(?:꺼[져집지]|멈[춰춥추])|"
    r"(?:쉰|썩은|역한|이상한|비린|상한)(?:냄새|맛)|[이가은는도]안(?:눌|굴|감[겨기]|돌|접[혀히]|"
    r"펴|붙|움직|끼워|조여|뜨거|따뜻해|시원해|써[져지]|올라|내려)|자국|부풀|파본|벌어[져졌]|"
    r"짝짝이|작동.{0,2}멈|이가나[가갔]|헐거|들[떠떴]|눌[려린]|뜯긴|파[여였]|삐뚤|비뚤|뒤틀|"
    r"바람이[새빠]|김이빠|잡음|지지직|깜[빡박]거|줄이[가생]|(?<!멍)멍[이들]|터져|덜컹|삐걱|흔들[려거]|"
    r"기울어|풀[려렸]있|변색|이염|안나[와옵]|씹[혀히힙]|이빨이나|덕지덕지|풀려서?왔|묻은채|"
    r"양쪽.{0,6}(?:달라|다르|다릅)|단추[가도]?.{0,3}모자|코가[빠나]|(?:뚜껑|나사|구멍)[이가]?안맞"
)
_WRONG_ITEM = re.compile(
    r"오배송|잘못(?:왔|와서|온|옴|보내|보냈|배송|배달|발송|들어)|"
    r"(?:다른|엉뚱한|딴|다르게)(?:게|거|것|걸|상품|제품|물건|색상?|사이즈|옵션|모델|"
    r"맛)?(?:[이가을를]|으?로)?(?:왔|와서|온|옴|배송[됐되돼]|도착|들어있|보내셨|보냈)|"
    rf"{OPTION}.{{0,3}}(?:주문|시킨|시켰|샀).{{0,10}}{OPTION}(?:사이즈)?(?:[이가]|으?로)?(?:왔|"
    r"와서|옴|배송|도착|보내)|"
    r"다른(?:물건|상품|제품)이(?:에요|네요|잖아|던데)|"
    r"(?:상세페이지|설명|광고|표시|표기|주문한[거것]|시킨[거것])[과와이랑하고]{1,2}(?:전혀|"
    r"완전)?(?:달라|다르|다른|다릅)|바뀌어서?왔"
)
_CHANGE_OF_MIND = re.compile(
    r"변심|마음[에이]?(?:안|들지|바[뀌껴꼈]|변)|안맞|맞지않|안어울|어울리지|"
    r"[작짧좁][아네고습은음다]|커[서요]|[크길][네고다]|큽니|길어|헐렁|[꽉좀]?[껴끼][요서네]|"
    r"타이트|필요(?:가)?없|필요하지|잘못(?:샀|사서|주문|시[켰켜]|골[랐라]|선택|눌)|실수로|"
    r"많이[샀산]|생각(?:보다|했던|한|이랑|과)|별로|취향|더싼|더싸|비싸|중복|^그냥요?$|그냥싫"
)
_DENIED = re.compile(
    r".{0,2}?(?:[은는이가도])?(?:[건게거]|것[은도])?(?:전혀|딱히)?(?:아니|아닌|아닙|아냐|아녜|"
    r"없|않|안났)"
)
_SUPPOSED = re.compile(r".{0,4}?(?:까봐|까걱정|을까|인지|는지|인줄|은줄)")
_IN_A_NAME = re.compile(
    r"이?(?:퇴치|제거|방지|보드|보호|커버|기피|차단|복원|청바지)"
)  # 얼룩 제거제
_OWN_DOING = re.compile(
    r"떨어뜨|떨어트|떨궈|제(?:실수|잘못|부주의)|(?:제|내|아이|애|강아지|고양이)가.{0,8}(?:깨|찢|"
    r"망가|부러|부[쉈숴]|고장|물어(?![야내줘])|쏟|밟)|제가.{0,10}(?:안넣|놔둬|놔뒀|깜[빡박])|불똥|걸려서[찢구뜯]|건조기.{0,3}돌[렸려]"
)
_MAY_BE_FIT = re.compile("헐거|눌|자국|벗겨|안올|안잠|안닫|안끼워|들[떠떴]")
_OF_FIT = re.compile(
    r"작아|[좁짧]아|커서|[껴끼][서요]|꽉|허리|발[가등볼뒤]|뒤꿈치|걸을때|비[쳐치]|치수|"
    r"(?:\d\d|[SML]|라지|스몰|사이즈)으?로"
)
# "차가 고장 나서 못 가게 됐어요", "쓰던 게 찢어져서 샀는데"
_A_CIRCUMSTANCE = re.compile(
    ".{0,3}?서(?!왔|와|도착|배송).{0,8}?(?:못가|못갔|못하게|일이없|필요(?:가)?없|샀|주문했|구[매입]했|시켰)"
)
_ONLY_THE_BOX = re.compile("(?:박스|상자|포장|봉투)[은는만이가].{0,3}$")
_THE_SITE = re.compile(
    "(?:앱|어플|사이트|홈페이지|마이페이지|결제창)[이가](?!.*(?:제품|상품)).{0,8}$"
)
_UNHARMED = re.compile("이상[은이]?없|멀쩡|문제[는가]?없|[은는]괜찮")
_FAULTS = ((Reason.WRONG_ITEM, _WRONG_ITEM), (Reason.DEFECT, _DEFECT), (Reason.DEFECT, _FAILS))
_IN_COMPOUNDS = re.compile(
    "불량|고장|파손|하자|결함|오배송|흠집|오염|곰팡|스크래치|이물질|작동|충전|전원|연결|기한"
)
_RUN_ON = 7  # a word this long was typed without its spaces


def reason_in(text: str) -> Reason | None:
    """Given its spaces, `text` is not misread across them or in mid-word."""
    flat, denied = text.replace(" ", ""), False
    for reason, pattern in _FAULTS:
        for found in pattern.finditer(flat):
            if _is_accidental(found, text):
                continue
            if _is_no_fault_of_the_goods(found, flat) or (denied and pattern is _FAILS):
                continue
            says_no = "안" not in found.group() and _DENIED.match(flat, found.end())
            if says_no or _OWN_DOING.search(flat):
                denied = True
            elif not any(p.match(flat, found.end()) for p in (_SUPPOSED, _IN_A_NAME)):
                return reason
    return Reason.CHANGE_OF_MIND if denied or _CHANGE_OF_MIND.search(flat) else None


def is_of_fit(flat: str) -> bool:
    """ "발가락이 눌려서" has a word for damage, and tells of a size."""
    return bool(_MAY_BE_FIT.search(flat) and _OF_FIT.search(flat))


def _is_no_fault_of_the_goods(found: re.Match[str], flat: str) -> bool:
    only_a_bad_fit = _MAY_BE_FIT.search(found[0]) and _OF_FIT.search(flat)
    only_the_box = _ONLY_THE_BOX.search(flat, 0, found.start()) and _UNHARMED.search(flat)
    of_the_site = _THE_SITE.search(flat, 0, found.start())
    return bool(
        only_a_bad_fit or only_the_box or of_the_site or _A_CIRCUMSTANCE.match(flat, found.end())
    )


def _is_accidental(found: re.Match[str], text: str) -> bool:
    """The 망가 of 도망가요, the 상했 of 속상했어요, the 고장 of "입고 장난"."""
    if " " not in text:
        return False
    at = found.start()
    for word in text.split(" "):
        if at < len(word):
            break
        at -= len(word)
    if at == 0 or not "가" <= word[at - 1] <= "힣" or found[0][0] in "이가은는도":
        return False
    if at == len(word) - 1:
        return True
    after_a_particle = word[at - 1] in "다좀막" or (at > 1 and word[at - 1] in "이가은는도에서게")
    return not (after_a_particle or len(word) >= _RUN_ON or _IN_COMPOUNDS.match(found[0]))
