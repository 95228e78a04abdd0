"""A wish to die, or harm done to oneself."""

import re

DESPAIR = re.compile(
    # Typed without spaces, 혼자 살고 and 모자 살까 hold the word by chance.
    r"(?<![가-힣])자살(?!골)|자살(?=[하할해했한함을]|충동|생각|시도)|"
    r"(?<![가-힣])자해|죽(?:고|어 ?버리고) ?싶(?!지)|죽어 ?버릴|"
    r"죽으려|목숨을? ?끊|"
    r"살기 ?싫|살고 ?싶지[가도]? ?않|그만 ?살고|사라지고 ?싶|극단적인? ?선택|약을 ?한꺼번에"
)


def voices_despair(text: str) -> bool:
    return bool(DESPAIR.search(text))
