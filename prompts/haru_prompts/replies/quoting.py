"""The words that join a policy's list into a sentence."""

TIER = "{label} 등급"
LABEL = {"closed": "{label}은 {value}", "open": "{label}는 {value}", "": "{label}의 경우 {value}"}
STATEMENT = "{text}입니다"
AND_MORE = " 등"
SUCH_CASES = "의 경우"
ONE_OF_THEM = "그중에는 {items}도 있습니다"
AMONG_THEM = "{lead}에는 {items}도 포함됩니다"
MALL = "쇼핑몰"  # for the “몰” of the standard terms
# Notices end in a noun; a sentence to a customer does not.
NOUN_ENDINGS = {
    "불가능": "불가능합니다",
    "불가": "불가합니다",
    "가능": "가능합니다",
    "부담": "부담입니다",
    "소요": "소요됩니다",
    "없음": "없습니다",
    "있음": "있습니다",
    "않음": "않습니다",
    "됨": "됩니다",
    "함": "합니다",
}
