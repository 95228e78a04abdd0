"""Small words that matter only once the orders are known, whichever engine read the message."""

import re

# "그거", "아까 그 주문": something already spoken of.
POINTS_BACK = re.compile(
    r"(?<![가-힣])(?:[그이저요](?:거|것|건|걸|게)|[그이저]\s?(?:주문|상품|제품|물건)|아까|방금)"
)
NOT_HERE = re.compile(r"(?:못|안)\s?받|받지\s?(?:못|않)|안\s?왔|안\s?와(?:요|서)|오지\s?않")
INTO = re.compile(r"로\s*(?:좀\s*)?(?:교환|바꾸|바꿔|바꿀|변경)")
CONFIRMATION_NUMBER = re.compile(r"(?<![A-Za-z0-9])([ATat])\s?-\s?(\d+)")


def numbers_in(text: str) -> list[str]:
    return [f"{letter.upper()}-{digits}" for letter, digits in CONFIRMATION_NUMBER.findall(text)]


def names_an_accessory(span: str, things: list[str], unknown: list[str]) -> bool:
    """ "이어폰 케이스" is not the 이어폰."""
    known = [thing for thing in things if thing not in unknown]
    squeezed = "".join(span.split())
    return any(product + part in squeezed for product in known for part in unknown)
