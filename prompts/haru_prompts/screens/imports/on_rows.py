"""Remarks on a table's rows."""

from haru_prompts.screens.imports.remark import Remark

TOTALS = Remark("a row of totals is passed over", "합계 행은 건너뜁니다.")
MORE_CELLS = Remark(
    "more cells than the header has; is a separator missing its quotes?",
    "열 이름보다 칸이 많습니다. 값이 옆 칸으로 밀리지 않았는지 확인해 주세요.",
)
FEWER_CELLS = Remark(
    "only {count} of the header's {width} cells; is the file cut short?",
    "열은 {width}개인데 칸이 {count}개뿐입니다. 파일이 중간에 잘리지 않았는지 확인해 주세요.",
)
EMPTY = Remark("{title} is empty", "‘{title}’ 칸이 비어 있습니다.")

# Orders
NO_STAGE = Remark(
    "no column tells what was sent, so every order is taken as not yet sent",
    "주문 상태나 운송장 번호를 알려 주는 열이 없어, 모든 주문을 발송 전으로 봅니다.",
)
SHOPIFY_DELIVERY = Remark(
    "Shopify does not say when a parcel arrives, so fulfilled is taken as 배송중; to allow"
    ' returns, put statuses = {{ fulfilled = "배송완료" }} in a mapping file',
    "Shopify 파일에는 도착 여부가 없어, 발송한 주문(fulfilled)을 배송중으로 봅니다."
    " 반품을 받으려면 ‘파일 맞추기’에서 배송완료로 골라 주세요.",
)
MANY_ITEMS = Remark(
    "an order has more than {most:,} items", "한 주문의 상품이 {most:,}개를 넘습니다."
)
SEVERAL_ADDRESSES = Remark(
    "an order has several addresses; the first is kept",
    "한 주문에 배송지가 여럿이어서 첫 번째 것만 저장합니다.",
)
NO_PRODUCT = Remark("no product is named", "상품명이나 상품 번호를 적어 주세요.")
DELIVERED_EARLY = Remark(
    "delivered on {day}, before the order was placed", "배송 완료일({day})이 주문일보다 빠릅니다."
)
ITEM_TWICE = Remark(
    "item {item} is also on an earlier row", "품목 번호 {item:이} 앞의 행에도 있습니다."
)
NO_DELIVERY_DATE = Remark(
    "the delivery date is unknown",
    "배송 완료일이 없어, 반품 기간이 지났는지는 담당자가 확인해야 합니다.",
)
CLAIMED = Remark(
    "a claim is open at the platform; Haru files no second one",
    "판매처에서 취소·반품·교환이 진행 중인 상품이어서, 새로 접수하지 않습니다.",
)
UNKNOWN_SHARE = Remark(
    "the item's share of the payment cannot be told",
    "결제 금액 가운데 이 상품의 몫을 알 수 없어, 환불액은 담당자가 확인해야 합니다.",
)
PRICE_OF_ONE = Remark(
    "가격 is taken as the price of one; if it is for the whole quantity, call it 상품별 결제금액",
    "‘가격’을 한 개의 값으로 보고 수량을 곱합니다. 수량을 곱한 값이라면 ‘파일 맞추기’에서"
    " ‘상품별 결제 금액’으로 골라 주세요.",
)
WHOSE_AMOUNT = Remark(
    "the order's rows have one amount, which may be its total; add a column 단가, or, if the"
    " amount is each item's own, call its column 상품별 결제금액",
    "한 주문의 여러 행에 금액이 하나뿐이어서 상품별 금액인지 주문 전체 금액인지 알 수 없습니다."
    " 상품별 금액이면 아래에서 ‘상품별 결제 금액’으로 고르고, 아니면 ‘단가’ 열을 더해 주세요.",
)
NO_BUYER = Remark(
    "no customer id or full mobile number: the order is a customer of its own",
    "고객 번호도 온전한 휴대폰 번호도 없어, 누구의 주문인지 알 수 없는 채로 저장합니다.",
)
OTHER_BUYER = Remark(
    "order {order} has another customer on an earlier row",
    "주문 {order}의 고객이 앞의 행과 다릅니다.",
)
UNLISTED_PRODUCT = Remark(
    "a product is not in the product list; its stock and category are unknown",
    "상품 목록에 없는 상품이어서 재고와 분류를 알 수 없습니다. 상품 목록도 올려 주세요.",
)
UNNAMED_PRODUCT = Remark(
    "a product is not in the product list, and no product_name column names it",
    "상품 목록에 없는 상품 번호이고 상품명도 없습니다. 상품 목록도 올려 주세요.",
)
UNLISTED_OPTION = Remark(
    "an ordered option is not among those of the product list",
    "주문한 옵션이 상품 목록에 없습니다.",
)

# Products
NO_STOCK = Remark(
    "there is no stock column, so the stock of new options is unknown",
    "재고 열이 없어, 새 옵션의 재고는 알 수 없는 것으로 둡니다.",
)
MANY_PRODUCTS = Remark(
    "more than the limit of {most:,} rows", "상품이 {most:,}행을 넘습니다. 나눠서 올려 주세요."
)
NO_ID_OR_NAME = Remark(
    "the product has neither an id nor a name", "상품명과 상품 번호가 모두 비어 있습니다."
)
OTHER_NAME = Remark(
    "product {product} is called {name} on an earlier row",
    "상품 {product}의 이름이 앞의 행({name})과 다릅니다.",
)
LONG_OPTION = Remark("the option is longer than 500 characters", "옵션은 500자까지 쓸 수 있습니다.")
OPTION_TWICE = Remark(
    "option {option} of {product} is also on row {row}",
    "‘{product}’ 상품의 {option} 옵션이 {row:,}행에도 있습니다.",
)
PRODUCT_TWICE = Remark(
    "product {product} is also on row {row}", "‘{product}’ 상품이 {row:,}행에도 있습니다."
)
NO_OPTION = Remark(
    "the row names none of its product's options, so its stock is not taken",
    "옵션이 여럿인 상품인데 옵션이 비어 있어, 이 재고는 반영하지 않습니다.",
)
NEW_AND_NAMELESS = Remark(
    "product {product} is new, and has no name",
    "‘{product}’ 상품은 처음 등록하는 것이니 상품명을 적어 주세요.",
)
SHARED_NAME = Remark(
    "several products share a name; options of one product must share its id",
    "이름이 같은 상품이 여럿입니다. 한 상품의 옵션이라면 상품 번호를 같게 적어 주세요.",
)
OPEN_CLAIM = Remark(
    "product {product} has an open claim; import the list again once it closes",
    "‘{product}’ 상품에 처리 중인 요청이 있습니다. 처리가 끝나면 상품 목록을 다시 올려 주세요.",
)

# Customers and their addresses
CUSTOMER_TWICE = Remark(
    "customer {customer} is also on row {row}", "같은 고객이 {row:,}행에도 있습니다."
)
UNKNOWN_TIER = Remark(
    "a tier is not among the tiers of shop.toml", "‘가게 정보’의 회원 등급에 없는 등급입니다."
)
LONG_LABEL = Remark(
    "the label is longer than {most} characters", "배송지 이름은 {most}자까지 쓸 수 있습니다."
)
ADDRESS_TWICE = Remark(
    "{label} of {customer} is also on row {row}",
    "같은 고객의 ‘{label}’ 배송지가 {row:,}행에도 있습니다.",
)
NO_ONE = Remark(
    "neither a customer id nor a full mobile number",
    "고객 번호나, 가리지 않은 휴대폰 번호를 적어 주세요.",
)

# Answers and notices
MANY_ANSWERS = Remark(
    "more than the limit of {most:,} answers", "답변은 {most:,}개까지 올릴 수 있습니다."
)
MANY_NOTICES = Remark(
    "more than the limit of {most} notices", "공지는 {most}개까지 올릴 수 있습니다."
)
FULL = Remark(
    "A shop has at most {most:,} {what}; remove some first.",
    "모두 {most:,}개까지 둘 수 있습니다. 쓰지 않는 것을 먼저 삭제해 주세요.",
)
ANSWERED_EARLIER = Remark(
    '"{question}" keeps its answer from row {row}',
    "“{question}” 질문은 {row:,}행에도 있어, 그 행의 답변을 씁니다.",
)
WAITING_ANSWERS = Remark(
    "these products are not in the product list, so their answers wait: {products:list}",
    "상품 목록에 없는 상품의 답변은 그 상품이 등록된 뒤에야 쓰입니다: {products:list}",
)
FAULTS = {  # their Korean is that of the pages on which staff type answers
    "no_question": "the question is empty, or not in Korean or English",
    "long_question": 'the question "{words}" is longer than {limit} characters',
    "many_questions": "more than {limit} phrasings of the question",
    "empty": "the text is empty, or not in Korean or English",
    "long": "the text is longer than {limit:,} characters",
    "dates": "its last day is before its first",
    "forbidden": '"{words}" {rule}, which no reply may do; reword it or leave that sentence out',
    "number": "{words} reads like a confirmation number; write it without the hyphen",
    "elsewhere": '"{words}" may send the customer elsewhere, though they are talking to support',
    "unlawful": '"{words}" may be void under {rule}',
}
