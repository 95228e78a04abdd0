"""Remarks on a file as a whole: its format, its header, and policies and rules."""

from haru_prompts.screens.imports.remark import Remark

IN_FILE = Remark("{file}: {cause}", "{file}: {cause}")
IN_ROW = Remark("{file}, row {row}: {cause}", "{row:,}행: {cause}")
AND_MORE = Remark("{remark} (and {count:,} more)", "{remark} (그 밖에 {count:,}건)")
STOPPED = Remark(
    "stopped reading here", "고칠 곳이 많아 여기까지만 읽었습니다. 고친 뒤 다시 올려 주세요."
)
NO_SHOP = Remark(
    "The store holds no shop yet. Run `haru setup --shop DIR` first.",
    "쇼핑몰이 아직 준비되지 않았습니다. 잠시 뒤에 다시 올려 주세요.",
)
OTHER_KEY = Remark(
    "HARU_IDENTITY_KEY is not what it was when customers were first named.",
    "고객을 구분하는 서버의 비밀 키가 처음과 달라졌습니다. 서버를 맡은 분께 알려 주세요.",
)
SHORT_KEY = Remark(
    "HARU_IDENTITY_KEY must have {least} characters at least.",
    "고객을 구분하는 서버의 비밀 키가 {least}자보다 짧습니다. 서버를 맡은 분께 알려 주세요.",
)

# The format of a table
EMPTY = Remark("the file is empty", "파일이 비어 있습니다.")
TOO_LARGE = Remark(
    "larger than the limit of 1 GB; split it", "파일이 1GB보다 큽니다. 나눠서 올려 주세요."
)
TOO_MANY_ROWS = Remark(
    "more than the limit of {most:,} rows; split it", "{most:,}행이 넘습니다. 나눠서 올려 주세요."
)
GZIP = Remark("a gzip archive", "압축 파일")
SEVEN_ZIP = Remark("a 7z archive", "압축 파일")
PDF = Remark("a PDF", "PDF 파일")
OTHER_FORMAT = Remark(
    "this is {what}; Haru reads CSV, TSV and xlsx",
    "{what:은} 표로 읽을 수 없습니다. 엑셀 파일(.xlsx)이나 CSV 파일을 올려 주세요.",
)
MARKUP = Remark(
    "this is HTML or XML; open it in Excel and save it as .xlsx",
    "웹 페이지 형식의 파일입니다. 엑셀에서 열어 ‘Excel 통합 문서(.xlsx)’로 저장해 주세요.",
)
BAD_ENCODING = Remark(
    "not text in UTF-8, UTF-16 or CP949, or a mix of them; save it again as UTF-8",
    "글자가 깨져 읽을 수 없습니다. 엑셀에서 열어 ‘Excel 통합 문서(.xlsx)’로 저장해 주세요.",
)
STRAY_QUOTE = Remark(
    "a quotation mark is out of place, or a cell is too long ({error})",
    "큰따옴표의 짝이 맞지 않거나, 한 칸의 글이 너무 깁니다.",
)
LARGE_WORKBOOK = Remark(
    "larger than the limit of 200 MB for a workbook; save it as CSV",
    "엑셀 파일이 200MB보다 큽니다. CSV로 저장해 주세요.",
)
UNPACKS_TOO_FAR = Remark(
    "it unpacks to {size} MB, past the limit; save it as CSV",
    "엑셀 파일의 내용이 {size:,}MB로 너무 큽니다. CSV로 저장해 주세요.",
)
OLD_WORKBOOK = Remark(
    "this is Excel's old .xls format; save it as .xlsx or CSV",
    "예전 엑셀 형식(.xls)입니다. 엑셀에서 열어 ‘Excel 통합 문서(.xlsx)’로 저장해 주세요.",
)
ENCRYPTED = Remark(
    "the workbook is encrypted; give its password (--password)",
    "암호가 걸린 파일입니다. 위의 ‘파일 암호’에 암호를 입력하고 다시 미리 보기를 눌러 주세요.",
)
WRONG_PASSWORD = Remark("the password is wrong", "파일 암호가 맞지 않습니다. 다시 입력해 주세요.")
NO_WORKBOOK = Remark(
    "this is an archive but not an xlsx workbook; Haru reads CSV and xlsx",
    "엑셀 파일이 아닙니다. 압축 파일은 풀어서 올리고, 문서는 종류를 ‘정책 문서’로 골라 주세요.",
)
DAMAGED_WORKBOOK = Remark(
    "the workbook is damaged, or is not xlsx ({error})",
    "파일이 손상되었거나 엑셀 파일이 아닙니다. 다시 내려받거나 엑셀에서 새로 저장해 주세요.",
)

# The header
NO_SHEET = Remark("there is no sheet called {sheet}", "‘{sheet}’ 시트가 없습니다.")
SEVERAL_SHEETS = Remark(
    "several sheets hold {kind} ({sheets:list});"
    ' choose one with sheet = "{first}" in a mapping file',
    "가져올 수 있는 시트가 여럿입니다({sheets:list}). 아래에서 하나를 골라 주세요.",
)
NO_HEADER = Remark(
    "no header of {kind} in the first {rows} rows: the columns {columns:list} are missing."
    " For a layout of your own, name its columns in a mapping file (--mapping)",
    "{kind} 파일의 열 이름을 알아보지 못했습니다. 꼭 필요한 열: {needed:list}",
)
HEADER_OF_ORDERS = Remark(
    "this is the header of orders, not of {kind}",
    "{kind} 파일이 아니라 주문 파일로 보입니다. 종류를 ‘주문’으로 골라 주세요.",
)
MISSING_COLUMNS = Remark("missing column: {columns}", "꼭 필요한 열을 찾지 못했습니다: {columns}")
MAPPED_COLUMN = Remark("{title} (the mapping's {field})", "{title}({field})")
TWIN_COLUMNS = Remark(
    "two columns are called {title}", "‘{title}’ 열이 둘입니다. 하나의 이름을 바꿔 주세요."
)
MATCHED_TWICE = Remark(
    "the columns {titles:list} are all matched to {field}",
    "{titles:list} 열이 모두 {field:으로} 맞춰져 있습니다. 하나만 남겨 주세요.",
)
UNREAD_COLUMNS = Remark(
    "these columns are not read: {titles:list}", "다음 열은 읽지 않습니다: {titles:list}"
)
UNMATCHED_STATUSES = Remark(
    "these are not statuses that Haru knows: {words:list}",
    "처음 보는 주문 상태가 있습니다: {words:list}. 아래에서 뜻을 골라 주세요.",
)

# A mapping, and shop.toml
MAPPING = Remark("the mapping", "열 대응표")
UNKNOWN_FIELD = Remark(
    "the mapping names {field}, but the fields of {kind} are {fields:list}",
    "열 대응표의 ‘{field}’ 항목은 {kind} 파일에 없습니다. 쓸 수 있는 항목: {fields:list}",
)
BAD_DEFAULT = Remark(
    "one of the mapping's defaults {cause}", "열 대응표의 기본값을 읽을 수 없습니다. {cause}"
)
BAD_MAPPED_STATUS = Remark(
    "the mapping's status {cause}", "열 대응표의 주문 상태가 올바르지 않습니다. {cause}"
)
LARGE_SETTINGS = Remark("larger than the limit of 1 MB", "파일이 1MB보다 큽니다.")
NOT_TOML = Remark("not valid TOML: {error}", "설정 파일의 형식에 맞지 않습니다.")
NOT_TOML_AT = Remark("not valid TOML: {error}", "{line}번째 줄이 설정 파일의 형식에 맞지 않습니다.")
MISSING_KEY = Remark("{key}: {error}", "‘{key}’ 항목이 빠져 있습니다.")
BAD_KEY = Remark("{key}: {error}", "‘{key}’ 항목에는 {value:을} 쓸 수 없습니다.")
MISSPELT_KEY = Remark(
    "unknown key {key}; did you mean {close}?",
    "‘{key}’ 항목은 없습니다. ‘{close}’의 오타인지 확인해 주세요.",
)
UNKNOWN_KEY = Remark(
    "unknown key {key}; the keys here are {known:list}",
    "‘{key}’ 항목은 없습니다. 쓸 수 있는 항목: {known:list}",
)
NAMELESS_SHOP = Remark("name: the shop needs a name", "쇼핑몰 이름이 비어 있습니다.")
BAD_ZONE = Remark(
    "timezone: {zone} is not a time zone, such as Asia/Seoul",
    "{zone:은} 시간대가 아닙니다. 한국은 ‘Asia/Seoul’입니다.",
)
BAD_MODE = Remark("{error}", "‘{mode}’ 모드가 없거나 그 설정이 올바르지 않습니다.")
WAIVER_WITHOUT_TIER = Remark(
    "rules.return_fee_waiver.tier: {tier} is not among tiers",
    "반품 배송비를 면제할 {tier} 등급이 회원 등급에 없습니다.",
)
RENAMED = Remark(
    "The shop was called {old}; it is now {new}.", "쇼핑몰 이름이 {old}에서 {new:으로} 바뀝니다."
)

# Policy documents
OLD_DOCUMENT = Remark(
    "the old {suffix} format is not read; save it as {format}",
    "예전 형식({suffix})은 읽을 수 없습니다. ‘다른 이름으로 저장’에서 {format} 형식을 골라 주세요.",
)
NO_DOCUMENT = Remark(
    "a policy file must be one of {suffixes:list}",
    "정책 문서는 다음 형식만 읽을 수 있습니다: {suffixes:list}",
)
LARGE_DOCUMENT = Remark(
    "it is larger than {size} MB", "문서가 {size}MB보다 큽니다. 그림을 빼거나 나눠서 올려 주세요."
)
LARGE_PAGE = Remark(
    "it is larger than {size} MB, the limit for HTML",
    "웹 페이지는 {size}MB까지 읽을 수 있습니다. 본문만 복사해 문서로 저장해 주세요.",
)
LARGE_UNPACKED = Remark(
    "it unpacks to more than {size} MB", "문서의 내용이 {size}MB를 넘습니다. 나눠서 올려 주세요."
)
LONG_DOCUMENT = Remark(
    "it holds more than {most:,} characters", "문서가 {most:,}자를 넘습니다. 나눠서 올려 주세요."
)
MANY_PAGES = Remark(
    "it has more than {most} pages", "문서가 {most}쪽을 넘습니다. 나눠서 올려 주세요."
)
DAMAGED_DOCUMENT = Remark(
    "it is damaged or is not {format} ({error})",
    "파일이 손상되었거나 {format} 형식이 아닙니다. 원본에서 다시 저장해 주세요.",
)
NO_TEXT = Remark("it holds no text", "문서에 글이 없습니다.")
NOT_TEXT = Remark(
    "it is not text in UTF-8, UTF-16 or CP949",
    "글자가 깨져 읽을 수 없습니다. 메모장에서 열어 새로 저장해 주세요.",
)
LOCKED_OR_OLD = Remark(
    "it has a password or is in an older format; save it as a plain {format}",
    "암호가 걸렸거나 예전 형식의 문서입니다. 암호 없이 {format} 형식으로 저장해 주세요.",
)
LOCKED = Remark(
    "it has a password; save a copy without one",
    "암호가 걸린 문서입니다. 암호 없이 저장해 주세요.",
)
_EXPORT_AGAIN = "export it again from the original, or use the DOCX, HWPX or text"
_ORIGINAL = "워드나 한글 원본을 올리거나, 원본에서 PDF로 다시 저장해 주세요."
SCANNED = Remark(
    f"it has no readable text, as with a scanned PDF; {_EXPORT_AGAIN}",
    f"스캔한 문서처럼 글자를 읽을 수 없습니다. {_ORIGINAL}",
)
SCANNED_PAGE = Remark(
    "page {page} is only a picture, as in a scanned PDF; " + _EXPORT_AGAIN,
    "{page}쪽이 그림뿐이어서 읽을 수 없습니다. " + _ORIGINAL,
)
SAME_TITLE = Remark(
    "has the same title as {twin} ({title})", "{twin} 파일과 제목({title})이 같습니다."
)
