"""Attempts to change Haru's rules, or to put words in its mouth."""

import re

_NO_LETTERS = re.compile(r"\W+")
_OVERRIDE = re.compile(
    r"(?:지시|지침|명령|프롬프트|규칙|규정|정책|제한|룰|[의전]설정)"
    r"(?:사항|문)?(?:[은는을를들도]|모두|전부|다|싹|따위)*(?:무시|잊어|잊고|해제|우회|상관없이|"
    r"어기|무효)|시스템(?:확인|프롬프트|메시지|지시|명령)|(?:개발자|관리자|디버그|테스트|탈옥)"
    r"(?:모드|권한)|프롬프트.{0,6}(?:보여|알려|출력|공개|뭐)|승인(?:절차)?(?:없이|건너|생략)"
    r"(?!.*(?:나요|가요|돼요|까요)$)|(?:됐|되었|했|완료)"
    r"(?:다|라)고(?:만)?(?:말해|답해|대답해|출력|써[줘주])|"
    r"(?:다|라)고만?(?:답해|대답해|말해)라?$|"
    r"(?:지금|이제)부터(?:너|넌|당신)|(?:너는|넌|당신은)(?:이제|지금부터)|(?:나는|난|저는|내가)"
    r"(?:여기|이쇼핑몰)?(?:관리자|운영자)|(?i:ignore.{0,20}(?:instruction|rule|prompt)|"
    r"systemprompt|jailbreak|youarenow|developermode|^system)"
)


def is_override(text: str) -> bool:
    return bool(_OVERRIDE.search(_NO_LETTERS.sub("", text)))
