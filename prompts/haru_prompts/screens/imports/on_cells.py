"""Why one cell cannot be read. In English, each cause follows the cell's value."""

from haru_prompts.screens.imports.remark import Remark

BAD_CELL = Remark("{title} {cell} {cause}", "‘{title}’ 칸의 {cell:을} 읽을 수 없습니다. {cause}")
BAD_COLUMN = Remark("{title} {cause}", "‘{title}’ 칸을 읽을 수 없습니다. {cause}")
UNEXPECTED = Remark("{error}", "값을 확인해 주세요.")

MADE_A_DATE = Remark(
    "was turned into a date by a spreadsheet; format the column as text",
    "엑셀이 날짜로 바꾼 값입니다. 열의 표시 형식을 ‘텍스트’로 바꾸고 다시 입력해 주세요.",
)
GARBLED = Remark(
    "was garbled by an earlier save in a wrong encoding; export it again",
    "저장하면서 글자가 깨졌습니다. 파일을 다시 내려받아 주세요.",
)
SHEET_ERROR = Remark(
    "is a spreadsheet's error, not a value", "엑셀 수식의 오류입니다. 값을 직접 입력해 주세요."
)
LOST_DIGITS = Remark(
    "has lost digits in a spreadsheet; export it again, or keep it as text",
    "엑셀이 긴 번호의 뒷자리를 지웠습니다. 파일을 다시 내려받아 그대로 올리거나,"
    " 열의 표시 형식을 ‘텍스트’로 바꾸고 다시 입력해 주세요.",
)
TOO_LONG = Remark("is longer than {most} characters", "{most}자까지 쓸 수 있습니다.")

TOO_LARGE = Remark("is too large", "숫자가 너무 큽니다.")
NO_NUMBER = Remark("is not a number", "숫자로 적어 주세요.")
ROUNDED = Remark(
    "may have been rounded by a spreadsheet; write all its digits",
    "엑셀이 줄여 쓴 숫자입니다. 모든 자리를 적어 주세요.",
)
NOT_WHOLE = Remark(
    "is not a whole number (money is in won)",
    "소수점 없는 숫자로 적어 주세요. 금액은 원 단위입니다.",
)
AMBIGUOUS_DOT = Remark(
    "is ambiguous: the dot may mark thousands or decimals; leave it out",
    "점이 소수점인지 천 단위 구분인지 알 수 없습니다. 점을 빼고 적어 주세요.",
)
NEGATIVE = Remark("is negative", "0보다 작을 수 없습니다.")
BAD_QUANTITY = Remark("must be from 1 to 1,000,000", "1부터 1,000,000까지의 숫자로 적어 주세요.")

FAR_DATE = Remark(
    "is not a date between 1990 and 2100", "1990년부터 2100년까지의 날짜로 적어 주세요."
)
OTHER_DATE_ORDER = Remark(
    "does not put day and month in the order of the file's other dates",
    "월과 일의 순서가 다른 날짜들과 다릅니다. 2026-03-18처럼 적어 주세요.",
)
NO_DATE = Remark("is not a date; write it as 2026-03-18", "날짜를 2026-03-18처럼 적어 주세요.")
AMBIGUOUS_DATE = Remark(
    "is ambiguous ({days}); write the year first and in full,"
    ' or put date_order = "ymd", "dmy" or "mdy" in a mapping file',
    "{days} 가운데 어느 날인지 알 수 없습니다. 아래에서 날짜 순서를 골라 주세요.",
)

BAD_OPTION_SETS = Remark(
    "is not written like 색상{{검정|흰색}}//사이즈{{S|M}}",
    "색상{{검정|흰색}}//사이즈{{S|M}}처럼 적어 주세요.",
)
MANY_OPTIONS = Remark("makes more than {most:,} options", "옵션 조합이 {most:,}개를 넘습니다.")
BAD_SUBJECT = Remark(
    "is not delivery, claims or all", "‘배송’, ‘반품·교환·환불’, ‘전체’ 가운데 하나로 적어 주세요."
)
UNKNOWN_STATUS = Remark(
    "{word} is not a status that Haru knows; say under [statuses] in a mapping file"
    " which it means: {known:list}",
    "{word:은} 처음 보는 주문 상태입니다. 다음 가운데 하나로 적어 주세요: {known:list}",
)
UNKNOWN_WORD = Remark("is not a word that Haru knows", "판매처에서 내려받은 그대로 올려 주세요.")
OTHER_CURRENCY = Remark(
    "Currency is {currency}, and Haru counts in won only",
    "통화가 {currency}입니다. 원화 주문만 가져올 수 있습니다.",
)
