"""The headers by which each kind of table is known."""

import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Layout:
    name: str
    columns: dict[str, str]  # a field's headers, split by "|"; the first that is there is read
    required: tuple[str, ...]  # fields; of "a|b", either
    marks: str = ""  # headers of which a platform's export has two at least
    in_korean: "Layout | None" = None  # tried when a header lacks what this one requires
    # Headers that are not read beside a column that `RECIPIENT` finds.
    maybe_the_recipients: tuple[str, ...] = ()


def _own(*fields: str, **other_headers: str) -> dict[str, str]:
    return {name: name for name in fields} | {n: f"{n}|{h}" for n, h in other_headers.items()}


_AN_ITEM = ("order_id", "product_id|product_name", "quantity", "paid|unit_price")

_OWN_ORDERS = (
    *("order_id", "customer_id", "ordered_on", "status", "product_id", "option", "quantity"),
    *("paid", "address", "carrier", "tracking_no", "expected_on", "delivered_on"),
    *("shipping_paid", "product_name", "customer_name", "item_id", "buyer_phone", "unit_price"),
)
_ANYONES_PHONE = ("휴대폰", "휴대폰번호", "휴대전화", "핸드폰", "핸드폰번호", "연락처", "전화번호")
_BUYERS_PHONE = [who + phone for who in ("주문자", "구매자", "고객") for phone in _ANYONES_PHONE]
_ANYONES_NAME = ("이름", "성명", "성함")

RECIPIENT = re.compile("수령|수취|받는|받으")
VAGUE_PRICES = ("가격", "상품가격")  # of one, or of the whole quantity

KOREAN_ORDERS = Layout(
    "Haru",
    _own(
        order_id="주문번호|주문ID|주문코드",
        customer_id="고객번호|고객ID|회원번호|회원ID|회원아이디|고객아이디|주문자ID",
        ordered_on="주문일|주문일자|주문일시|주문날짜|결제일|결제일자|결제일시",
        status="주문상태|배송상태|진행상태|처리상태|상태",
        product_id="상품번호|상품코드|상품ID|품번",
        option="옵션|옵션명|상품옵션|옵션정보|선택옵션",
        quantity="수량|주문수량|구매수량|개수",
        paid="상품별 결제금액|품목별 결제금액|상품별 주문금액",
        address="주소|배송지|배송주소|배송지주소|수령인 주소|수취인 주소|받는분 주소|받는사람 주소",
        unit="상세주소",
        carrier="택배사|배송업체|배송사",
        tracking_no="운송장번호|송장번호|운송장|송장",
        expected_on="도착예정일|배송예정일",
        delivered_on="배송완료일|배송완료일자|배송완료일시|도착일",
        shipping_paid="배송비|택배비|배송료",
        product_name="상품명|제품명|품명|상품|품목",
        customer_name="|".join(
            ("주문자|주문자명|주문자이름|구매자|구매자명|고객명|고객이름", *_ANYONES_NAME)
        ),
        item_id="품목번호|상품주문번호|품목별 주문번호",
        buyer_phone="|".join((*_BUYERS_PHONE, *_ANYONES_PHONE)),
        unit_price="|".join(("단가|판매단가|개당가격|판매가|판매가격", *VAGUE_PRICES)),
    )
    # The item's or the whole order's: the order's rows have to show which.
    | {
        "amount": "결제금액|실결제금액|결제액|총결제금액|주문금액|총주문금액|상품금액|판매금액|금액"
    },
    ("order_id", "product_id|product_name", "quantity", "paid|unit_price|amount", "ordered_on"),
    maybe_the_recipients=(*_ANYONES_PHONE, *_ANYONES_NAME),
)

OWN_ORDERS = Layout(
    "Haru",
    _own(*_OWN_ORDERS),
    (*_AN_ITEM, "ordered_on", "status", "customer_id|buyer_phone"),
    in_korean=KOREAN_ORDERS,
)

SMARTSTORE = Layout(
    "SmartStore",
    {
        "order_id": "주문번호",
        "item_id": "상품주문번호",
        "ordered_on": "주문일시|결제일",
        "status": "주문상태",
        "status_detail": "주문세부상태",
        "claim_status": "클레임상태",
        "confirmed_on": "구매확정일",
        "product_id": "상품번호",
        "product_name": "상품명",
        "option": "옵션정보",
        "quantity": "수량",
        "paid": "최종 상품별 총 주문금액|상품별 총 주문금액",
        "shipping_paid": "배송비 합계",
        "shipping_extra": "제주/도서 추가배송비",
        "shipping_discount": "배송비 할인액",
        "address": "통합배송지|배송지",
        "street": "기본배송지",
        "unit": "상세배송지",
        "carrier": "택배사",
        "tracking_no": "송장번호",
        "delivered_on": "배송완료일",
        "customer_name": "구매자명",
        "buyer_phone": "구매자연락처",
    },
    (*_AN_ITEM, "ordered_on", "status|confirmed_on"),
    marks="상품주문번호|구매자ID|옵션정보|주문세부상태|통합배송지|수취인연락처1",
)

COUPANG = Layout(
    "Coupang",
    {
        "order_id": "주문번호",
        "item_id": "옵션ID",
        "ordered_on": "주문일",
        "shipped_on": "출고일(발송일)",
        "delivered_on": "배송완료일",
        "confirmed_on": "구매확정일자",
        "product_id": "노출상품ID",
        "product_name": "등록상품명",
        "option": "등록옵션명",
        "quantity": "구매수(수량)",
        "paid": "결제액",
        "shipping_paid": "배송비",
        "shipping_extra": "도서산간 추가배송비",
        "address": "수취인 주소",
        "carrier": "택배사",
        "tracking_no": "운송장번호",
        "customer_name": "구매자",
        "buyer_phone": "구매자전화번호",
    },
    (*_AN_ITEM, "ordered_on", "tracking_no|shipped_on"),
    marks="묶음배송번호|등록상품명|노출상품ID|구매수(수량)",
)

CAFE24 = Layout(
    "Cafe24",
    {
        "order_id": "주문번호",
        "item_id": "품목별 주문번호",
        "ordered_on": "주문일시|주문일|결제일시(입금확인일)|결제일시|발주일",
        "status": "주문 상태",
        "cancellation": "취소구분",
        "payment_flag": "결제구분",
        "shipped_on": "배송시작일",
        "delivered_on": "배송완료일",
        "product_id": "상품번호|상품코드|자체 상품코드",
        "product_name": "주문상품명|상품명",
        "name_with_option": "주문상품명(옵션포함)",
        "option": "상품옵션",
        "quantity": "수량",
        "item_total": "품목별 결제금액",
        "paid": "상품구매금액",
        "order_total": "총 결제금액",
        "refunded": "실제 환불금액",
        "unit_price": "옵션+판매가|판매가",
        "shipping_paid": "총 배송비 (첫 품목에만 표시)|총 배송비",
        "address": "수령인 주소(전체)",
        "street": "수령인 주소",
        "unit": "수령인 상세 주소",
        "carrier": "배송업체|택배사",
        "tracking_no": "운송장번호",
        "customer_id": "주문자ID|회원아이디",
        "customer_name": "주문자명",
        "buyer_phone": "주문자 휴대전화|주문자 핸드폰",
    },
    (
        "order_id",
        "product_name|name_with_option",
        "quantity",
        "item_total|paid|unit_price",
        "ordered_on",
    ),
    marks="품목별 주문번호|주문상품명|주문상품명(옵션포함)|수령인 주소(전체)|옵션+판매가",
)

SHOPIFY = Layout(
    "Shopify",
    {
        "order_id": "Name",
        "ordered_on": "Created at",
        "payment": "Financial Status",
        "order_fulfilment": "Fulfillment Status",
        "fulfilment": "Lineitem fulfillment status",
        "cancelled_on": "Cancelled at",
        "currency": "Currency",
        "name_with_option": "Lineitem name",
        "quantity": "Lineitem quantity",
        "unit_price": "Lineitem price",
        "discount": "Lineitem discount",
        "order_discount": "Discount Amount",
        "refunded": "Refunded Amount",
        "shipping_paid": "Shipping",
        "province": "Shipping Province Name",
        "city": "Shipping City",
        "street": "Shipping Address1|Shipping Street",
        "unit": "Shipping Address2",
        "customer_name": "Billing Name",
        "buyer_phone": "Phone",
        "billing_phone": "Billing Phone",
    },
    (
        *("order_id", "ordered_on", "name_with_option", "quantity", "unit_price", "payment"),
        "fulfilment|order_fulfilment",
    ),
    marks="Lineitem name|Lineitem quantity|Lineitem price|Financial Status",
)

PRODUCTS = Layout(
    "Haru",
    _own(
        product_id="상품번호(스마트스토어)|상품번호|노출상품ID|상품코드|상품ID|판매자상품코드|품번",
        name="product_name|상품명|등록상품명|제품명|품명",
        category="카테고리|상품분류|분류|대분류",
        price="판매가|판매가격|가격|상품가격",
        option="options|옵션|옵션정보|옵션값|옵션명|상품옵션|등록옵션명",
        colour="color|색상|컬러",
        size="사이즈",
        stock="재고|재고수량|현재고|잔여수량|수량",
        restock_on="재입고일|재입고예정일|입고예정일",
        description="상품설명|설명|상세설명|상품 요약설명",
    ),
    ("product_id|name", "name|stock"),
)

CAFE24_PRODUCTS = Layout(
    "Cafe24",
    PRODUCTS.columns
    | {
        "sale_price": "할인판매가",
        "on_sale": "판매상태",
        "option_sets": "옵션입력",
        "option_kind": "품목 구성방식",
        "summary": "상품 요약설명|요약설명",
        "outline": "상품 간략설명|간략설명",
        "description": "상품상세설명|상세설명|상품설명",
    },
    PRODUCTS.required,
    marks="진열상태|옵션입력|자체 상품코드|상품 간략설명|상품상세설명|품목 구성방식",
)

_WHO = {
    "customer_id": "고객ID|고객번호|회원ID|회원번호|회원아이디|아이디",
    "phone": "휴대폰번호|휴대전화|휴대폰|핸드폰|전화번호|연락처",
}

CUSTOMERS = Layout(
    "Haru",
    _own(
        **_WHO,
        name="이름|고객명|회원명|성명",
        tier="등급|회원등급|고객등급",
        points="사용가능 적립금|적립금|포인트",
    ),
    ("customer_id|phone", "name|tier|points"),
)

ADDRESSES = Layout(
    "Haru",
    _own(**_WHO, label="배송지명|별칭|구분", address="주소|배송지|기본주소", unit="상세주소"),
    ("customer_id|phone", "label", "address"),
)

ANSWERS = Layout(
    "Haru",
    _own(
        question="questions|q|질문|자주 묻는 질문|질문내용|문의|문의내용|제목",
        answer="a|답변|답변내용|답|응답|내용",
        product_id="상품번호|상품코드|상품ID|노출상품ID|품번",
    ),
    ("question", "answer"),
)

NOTICES = Layout(
    "Haru",
    {
        "text": "text|공지내용|내용|공지문|안내문|문구|공지사항|공지",
        "about": "about|주제|구분|분류|대상|종류",
        "starts_on": "from|시작일|게시 시작일|시작|부터",
        "ends_on": "until|to|종료일|게시 종료일|마지막 날|종료|까지",
    },
    ("text", "about"),
)

LAYOUTS = {
    "orders": (SMARTSTORE, COUPANG, CAFE24, SHOPIFY, OWN_ORDERS),
    "products": (CAFE24_PRODUCTS, PRODUCTS),
    "customers": (CUSTOMERS,),
    "addresses": (ADDRESSES,),
    "answers": (ANSWERS,),
    "notices": (NOTICES,),
}
