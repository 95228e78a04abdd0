"""Invented shops of very different goods, matched in memory."""

from datetime import date, timedelta

from haru_services.order.catalogue.index import Catalogue, Listing
from haru_services.order.holdings import Holdings
from haru_services.order.matching import match
from haru_services.order.reading import read
from haru_shared.messages.orders import Item, Mention, Option, Product, SavedAddress, Stage

TODAY = date(2026, 3, 18)  # a Wednesday


def grid(*dimensions, shape="{} / {}"):
    first, second = (dimension.split() for dimension in dimensions)
    return [shape.format(one, other) for one in first for other in second]


class Shop:
    """`products` maps an id to (name, category, options, description), the last three optional."""

    def __init__(self, products, words=None):
        self.products = {id: _product(id, *fields) for id, fields in products.items()}
        listings = [
            Listing(id, p.name, p.category, p.description) for id, p in self.products.items()
        ]
        self.catalogue = Catalogue(listings, words or {})

    def item(self, product, option="", *, order=None, ordered=5, delivered=None):
        """`ordered` and `delivered` are days ago."""
        return Item(
            order_id=order or product,
            line=1,
            ordered_on=TODAY - timedelta(ordered),
            delivered_on=None if delivered is None else TODAY - timedelta(delivered),
            stage=Stage.DELIVERED,
            product_id=product,
            name=self.products[product].name,
            option=option,
            quantity=3,
            paid=10000,
        )

    def match(self, words, items=(), *, things=(), earlier="", focus=(), labels=()):
        mention = Mention(words=words, things=list(things), earlier=earlier)
        addresses = [SavedAddress(label=label, address="어딘가로 1") for label in labels]
        holdings = Holdings(list(items), self.products, addresses, list(focus))
        return match(read(mention, self.catalogue, TODAY), holdings, self.catalogue)

    def named(self, words, items=(), **more):
        """The targets, as "a+b c" for one that is a or b and another that is c."""
        targets = self.match(words, items, **more).targets
        return " ".join("+".join(sorted(target.product_ids)) for target in targets)

    def fit(self, words, product, option, **more):
        item = self.item(product, option)
        return self.match(words, [item], **more).option_fits.get(item.key)


def _product(id, name, category="", options=("",), description=""):
    options = [Option(name=option) for option in options]
    return Product(
        product_id=id, name=name, category=category, description=description, options=options
    )


GENERAL = Shop(
    {
        "shoes": (
            "에어런 운동화",
            "신발",
            [*grid("흰색 검정", "250 265 270"), "검정 / 280"],
            "메시 소재의 가벼운 러닝화입니다."
            " 무게는 한 짝 240g이며 정사이즈입니다. 손세탁만 가능합니다.",
        ),
        "lamp": ("달빛 무드등", "생활", ["웜화이트", "쿨화이트"], "완충하면 12시간 켜집니다."),
        "buds": (
            "소리샘 무선 이어폰",
            "전자기기",
            [""],
            "블루투스 5.3 이어폰입니다. 한 번 충전으로 8시간 재생하며 IPX4 생활 방수를 지원합니다.",
        ),
        "cup": (
            "온기 보온 텀블러",
            "주방",
            grid("아이보리 카키", "500ml"),
            "이중 스테인리스 텀블러입니다. 보온 6시간입니다. 식기세척기는 사용할 수 없습니다.",
        ),
        "hood": ("데일리 후드티", "의류", [*grid("그레이", "S M L"), *grid("네이비", "L XL")]),
        "mat": ("밸런스 요가 매트", "스포츠", grid("퍼플 민트", "6mm")),
        "fruit": (
            "제주 감귤 5kg",
            "신선식품",
            [""],
            "서귀포산 노지 감귤입니다. 냉장 보관해 주세요.",
        ),
        "bag": ("시티 백팩", "가방", ["블랙"], "15인치 노트북이 들어가는 20L 백팩입니다."),
        "socks": ("순면 양말 5켤레", "의류"),
    },
    words={"시티 백팩": ["거북이"], "검정": ["먹색"]},
)

MARKET = Shop(
    {
        "knit": (
            "[무료배송] 1+1 남녀공용 오버핏 꽈배기 라운드 니트 스웨터 가을 겨울 빅사이즈",
            "패션의류/상의",
            grid("블랙 오트밀 스카이블루", "M(95) L(100) 2XL(110)", shape="색상: {} / 사이즈: {}"),
        ),
        "jeans": (
            "[오늘출발] 편한 밴딩 와이드 데님 팬츠 여성 청바지",
            "하의",
            grid("연청 진청", "26 27 28", shape="{}-{}"),
        ),
        "nike": (
            "나이키 에어맥스 97 운동화",
            "신발/운동화/구두",
            grid("BLACK WHITE", "260mm 270mm", shape="{}, {}"),
        ),
        "adidas": ("아디다스 울트라부스트 러닝화", "신발"),
        "tee": ("나이키 드라이핏 반팔 티셔츠", "상의", grid("Navy Red", "S M L", shape="{} {}")),
        "case": ("아이폰 15 프로 맥세이프 투명 케이스", "휴대폰 액세서리"),
        "sleeve": ("방수 노트북 파우치 15인치", "가방"),
        "laptop": ("누리북 NB-2400X 노트북 (마우스 증정)", "컴퓨터", ["256GB", "512GB", "1TB"]),
        "mouse": ("로지 유선 마우스", "컴퓨터 주변기기"),
        "dog": ("튼튼 강아지 사료 2kg", "반려동물", grid("연어 닭고기", "2kg 5kg")),
        "toner": ("라온 어성초 진정 토너 200ml", "화장품", ["200ml", "500ml (+9,000원)"]),
        "tint": ("라온 벨벳 립틴트", "화장품", ["01 로즈", "02 코랄", "03 누드베이지"]),
        "odd": ("아쿠아 디스펜서", "기타"),
    }
)

GROCER = Shop(
    {
        "apple": ("청송 꿀사과 3kg", "과일", ["소과", "중과", "대과"]),
        "juice": ("착즙 사과 주스 30포", "음료"),
        "pear": ("나주 배 선물세트", "과일", ["3kg", "5kg", "7.5kg"]),
        "tea": ("보성 녹차 티백", "차"),
        "berry": ("논산 딸기", "과일"),
        "yogurt": ("그릭 요거트", "유제품", grid("플레인 딸기 블루베리", "100g 450g")),
        "gim": ("완도 곱창김", "수산물"),
        "kimchi": ("포기김치 10kg", "반찬", ["순한맛", "매운맛"]),
        "beans": ("에티오피아 예가체프 원두", "커피", grid("홀빈 핸드드립 에스프레소", "200g 1kg")),
    }
)

DEPARTMENT = Shop(
    {
        "cream": (
            "닥터하늘 시카 수분 진정 크림 50ml 민감성 피부",
            "뷰티/스킨케어",
            ["50ml", "100ml"],
        ),
        "hand": ("포근 시어버터 핸드 크림 3종 세트", "바디케어", ["라벤더향", "무향"]),
        "diaper": ("보송 팬티형 기저귀 4팩", "유아", grid("3단계 4단계", "남아 여아")),
        "book": ("오늘도 잘 살았습니다", "도서"),
        "bed": ("호텔식 극세사 차렵 이불 베개 커버 세트", "침구", grid("화이트 그레이", "SS Q K")),
        "coat": ("구스 롱 패딩 후드 탈부착", "아우터", grid("블랙 아이보리", "55 66 77")),
        "ring": ("14K 골드 하트 반지", "주얼리", grid("로즈골드 옐로우골드", "9호 11호 13호")),
        "cable": ("고속 충전 C타입 케이블", "디지털", grid("블랙 화이트", "1m 2m")),
        "film": ("갤럭시 S24 울트라 강화유리 필름 2매", "디지털", ["S24", "S24+", "S24 울트라"]),
        "pan": ("통3중 스텐 프라이팬 28cm 인덕션 겸용", "주방", ["24cm", "28cm"]),
        "chair": ("캠핑 의자 접이식 경량 체어 컵홀더 수납 가방 포함", "캠핑"),
        "bra": ("심리스 노와이어 브라", "속옷", grid("스킨 블랙", "75A 75B 80B")),
        "buds": ("QX T13 블루투스 이어폰 충전 케이스 노이즈캔슬링", "음향"),
        "dress": ("플라워 쉬폰 원피스", "여성의류", ["FREE"]),
    }
)
