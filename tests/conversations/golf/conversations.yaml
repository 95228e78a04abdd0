# Conversations with this shop on 2026-09-21. Model-written and model-labelled, without sight of the code.
# A list of alternatives that recurs is named where it is first used (&name) and repeated as *name.
# `never: ["</"]` keeps the markup of an HTML description out of the reply.

# product: details, stock and parts, mostly asked from the product's page
- id: driver-wrench
  group: product
  customer: no-order
  turns: [{say: "각도 돌리는 렌치도 박스에 들어잇나요", product: G201, says: [[별매, 별도, 따로 구매, 포함되지 않, 포함되어 있지 않, 미포함]], never: ["</"], uncited: true}]
- id: driver-for-left-handers
  group: product
  customer: no-order
  turns: [{say: "좌타입니다. 왼손채는 안나옵니까", product: G201, says: [[오른손, 우타]], never: [양피, "</"], uncited: true}]
- id: irons-sand-wedge
  group: product
  customer: no-order
  turns:
    - {say: "첫 아이언 기변이라 잘몰라서요\n샌드까지 있는 구성인가요?", product: G202, says: [[들어 있지 않, 포함되지 않, 포함되어 있지 않, 미포함, 피칭까지]], never: ["</"], uncited: true}
- id: wedge-rusts
  group: product
  customer: no-order
  turns: [{say: "후기보니까 녹슨다는 말이 있던데 진짠가요?", product: G203, says: [[자연스럽게, 녹이 올라, 녹이 생, 도금을 하지 않]], uncited: true}]
- id: putter-head-then-cover
  group: product
  customer: no-order
  turns:
    - {say: "헤드 몇그람짜리죠", product: G204, says: ["365"], never: ["345"], uncited: true}
    - {say: "커버도 주시고요?", says: [[자석, 증정]], never: [벨크로], uncited: true}
- id: full-set-boston-bag
  group: product
  customer: no-order
  turns:
    - {say: "와이프 사주려는데 옆에 놓인 보스턴백까지 다 해서 이가격인거죠?", product: G206, says: [[연출, 포함되지 않, 포함되어 있지 않, 미포함]], uncited: true}
- id: racket-comes-unstrung
  group: product
  customer: no-order
  turns: [{say: "줄 매져서 오는거 맞나용??", product: T301, says: [[매여 있지 않, 언스트렁, 프레임 상태, 프레임만, "12,000"]], never: [받자마자, "</"], uncited: true}]
- id: tension-of-the-lighter-twin
  group: product
  customer: no-order
  turns: [{say: "텐션 몇파운드로 매는게 적당한 라켓이에요?", product: T302, says: ["44", "50"], never: ["48~55"], uncited: true}]
- id: gloves-which-hands
  group: product
  customer: no-order
  turns: [{say: "두장이면 왼쪽 오른쪽 한짝씩 오는겁니까?", product: W401, says: [[왼손 착용, 왼손용, 모두 왼손, 다 왼손, 왼손 2장, 왼손 두 장]], uncited: true}]
- id: long-nails
  group: product
  customer: no-order
  turns: [{say: "젤네일해서 손톱이 긴데 낄수있을까용ㅠ", product: W402, says: [[뚫려, 네일아트, 트여]], uncited: true}]
- id: shoes-on-wet-grass
  group: product
  customer: no-order
  turns: [{say: "1부 티를 주로 치는데 잔디 축축할때 물 안들어오나요", product: S501, says: [[멤브레인, 이슬, 젖지 않, 방수가 되, 방수 기능]], never: [신문지], uncited: true}]
- id: non-marking-sole
  group: product
  customer: no-order
  turns: [{say: "다니는 실내레슨장이 바닥에 자국나는 신발 금지라는데\n이건 괜찮은가요", product: S503, says: [[논마킹, 자국이 남지 않]], uncited: true}]
- id: skort-shorts
  group: product
  customer: no-order
  turns: [{say: "안에 바지 달려있어요? 따로 챙겨입어야하나", product: A602, says: [[일체형, 속바지가 달, 속바지가 붙]], never: [분리형, "</"], uncited: true}]
- id: rangefinder-power
  group: product
  customer: no-order
  turns: [{say: "밧데리 뭐 들어가요? cr2인가", product: E902, says: [[충전, C타입]], never: [수하물, "</"], uncited: true}]
- id: lost-balls-brand
  group: product
  customer: no-order
  turns: [{say: "한 메이커로만 30개 받을순 없나요", product: C802, says: [[랜덤, 지정하실 수 없, 지정할 수 없, 무작위]], uncited: true}]
- id: drying-what-i-received
  group: product
  customer: got-windbreaker
  turns: [{say: "지난주에 받은 옷 건조기 돌려도 되는건가요", says: [[사용 금지, 코팅, 사용하지 마, 사용하시면 안, 피해]], never: [신문지], uncited: true}]
- id: named-product-wins-over-the-page
  group: product
  customer: no-order
  turns: [{say: "근데 100L은 무게가 얼마나 나가요?", product: T301, says: ["270"], never: ["199,000"], uncited: true}]
- id: stock-of-a-ball-colour
  group: product
  customer: no-order
  turns: [{say: "노란공 재고 몇더즌이나 있습니까", product: C801, says: [[46개, 46더즌, 46박스, 46세트]], uncited: true}]
- id: stock-of-a-spec
  group: product
  customer: no-order
  turns: [{say: "10.5 sr 물건있나요", product: G201, says: [[13개, 13자루]], uncited: true}]
- id: stock-counted-for-the-whole-product
  group: product
  customer: no-order
  turns: [{say: "월례회 상품으로 돌릴건데 흰색 재고 얼마나 돼요", product: E901, says: ["173", [전체, 합쳐, 합산, 통틀어, 합해, 구분 없이]], uncited: true}]
- id: restock-date
  group: product
  customer: no-order
  turns: [{say: "2그립은 선택이 안되네요 언제 풀려요?", product: T302, says: [[10월 7일, 10/7, "2026-10-07"]], uncited: true}]
- id: restock-of-the-twin-listing
  group: product
  customer: no-order
  turns: [{say: "하필 270만 빠졌네.. 입고 계획 있습니까", product: S502, says: [[10월 15일, 10/15, "2026-10-15"]], uncited: true}]
- id: sold-out-with-no-date
  group: product
  customer: no-order
  turns:
    - say: "58도 기다리면 다시 들어오긴 하나요"
      product: G203
      says: [58도, [미정, 정해지지, 정해져 있지, 정해진, 아직, 일정, 예정일, 예정은, 예정이 없, 확인이 필요, 담당자]]
      never: [10월 13일, 10월 21일, 10월 7일]
      uncited: true
- id: do-you-sell-elbow-braces
  group: product
  customer: no-order
  turns: [{say: "혹시 팔꿈치 보호대 같은것도 파세요?", says: [[엘보, 압박밴드], [25개, 41개, 30개, 96개, "15,000"]], uncited: true}]
- id: found-by-model-code
  group: product
  customer: no-order
  turns: [{say: "lr900 슬로프기능 끌수있는 모델인가요? 시합때 쓰려구요", says: [[스위치, 켜고 끌, 끄실 수 있, 끌 수 있]], never: ["</"], uncited: true}]
- id: which-of-two-putters
  group: product
  customer: no-order
  turns:
    - {say: "핀하이 퍼터 34인치 남은거 있어요?", says: [말렛, 블레이드], uncited: true}
    - {say: "블레이드로요", says: [[27개, 27자루]], never: [19개]}
- id: no-page-shaft
  group: product
  customer: no-order
  turns:
    - say: "샤프트가 많이 낭창거리나요?"
      says:
        - &which [어떤 상품, 어느 상품, 무슨 상품, 어떤 제품, 어느 제품, 상품명, 상품 이름, 상품의 이름, 제품명, 제품 이름,
                  어떤 모델, 어느 모델, 모델명, 어떤 클럽, 어느 클럽, 어떤 라켓, 어느 라켓, 어떤 신발, 어느 신발, 어떤 가방, 어느 가방,
                  어떤 옷, 어느 것, 어떤 것, 어느 쪽]
      never: [무상 수리]
      uncited: true
      outcome: asked
- id: no-page-seen-in-a-video
  group: product
  customer: no-order
  turns: [{say: "유튜브에서 프로님이 들고나온거 그거 무게 어떻게돼요", says: [*which], uncited: true, outcome: asked}]
- id: no-page-storage
  group: product
  customer: no-order
  turns:
    - {say: "수납공간 넉넉한가요?", says: [*which], uncited: true, outcome: asked}
    - {say: "스탠드백 말한거예요", says: [[포켓 6개, 포켓은 6개, 포켓이 6개, 14개, 5분할]], never: ["</"], uncited: true}
- id: no-page-material
  group: product
  customer: no-order
  turns:
    - {say: "수고하십니다\n요거 재질이 뭘로 된겁니까", says: [*which], never: [찾을 수 없], uncited: true, outcome: asked}
    - {say: "보스턴백", says: [[합성 가죽, 인조 가죽, 합성 피혁]], uncited: true}

# size: figures come from the chart, and no size is recommended out of thin air
- id: length-is-not-the-price
  group: size
  customer: no-order
  turns: [{say: "플리츠 스코트 길이 얼마나 돼요? 너무 짧을까봐", says: ["37.5", "40.5"], never: ["54,000", "</"], uncited: true}]
- id: thigh-of-one-size
  group: size
  customer: no-order
  turns: [{say: "골프바지 34 허벅지 단면 알려주십시오", says: ["31.9"], never: ["</"], uncited: true}]
- id: the-whole-chart
  group: size
  customer: no-order
  turns: [{say: "상세 이미지가 안떠서요 바람막이 치수 전부 적어주실래요", says: ["57.5", "61.5", "64.5", "71.5"], uncited: true}]
- id: shaft-weight-then-other-flex
  group: size
  customer: no-order
  turns:
    - {say: "SR 샤프트 몇g대인가요", product: G201, says: [[53g, 53그램]], never: ["</"], uncited: true}
    - {say: "그럼 S는", product: G201, says: [[58g, 58그램]], never: ["</"], uncited: true}
- id: clubs-as-columns
  group: size
  customer: no-order
  turns: [{say: "7번 로프트 몇도짜리에요?", product: G202, says: ["31"], never: [nbsp, "</"], uncited: true}]
- id: bounce-in-lines
  group: size
  customer: no-order
  turns: [{say: "벙커용으로 56도 보는데 바운스각이 어찌됩니까", product: G203, says: [[바운스 12, 바운스는 12, 바운스가 12, 12도, "바운스: 12", 12입니다, 12예요]], uncited: true}]
- id: korean-size-numbers
  group: size
  customer: no-order
  turns: [{say: "105 품이랑 기장 몇나옵니까", product: A601, says: ["55.5", "72.5"], uncited: true}]
- id: grip-girth
  group: size
  customer: no-order
  turns: [{say: "g3 손잡이 둘레 몇mm?", product: T301, says: ["111"], never: ["</"], uncited: true}]
- id: hybrid-length
  group: size
  customer: no-order
  turns: [{say: "5번유틸 채길이좀요", product: G207, says: ["39.5"], uncited: true}]
- id: two-junior-weights
  group: size
  customer: no-order
  turns: [{say: "23이랑 25 무게차이 많이나요? 각각 몇인지", product: T303, says: ["205", "230"], uncited: true}]
- id: bag-dimensions
  group: size
  customer: no-order
  turns: [{say: "락카에 들어갈지 보려구요 가로세로 크기가 어케돼요", product: B702, says: ["48", "31"], uncited: true}]
- id: size-of-what-i-own
  group: size
  customer: got-pants
  turns: [{say: "이번에 받은 바지에서 하나 아래 사이즈는 허리가 몇으로 나와요?", says: ["39.5"], never: ["</"]}]
- id: my-skirt-measures
  group: size
  customer: no-order
  turns:
    - {say: "갖고있는 치마 눕혀서 재니까 허리 35.5던데\n여기선 어느게 젤 가까워요?", product: A602, says: [M, ["35cm", "35센티", "0.5", 허리단면 35, 허리단면은 35, 허리 35]], never: ["</"], uncited: true}
- id: my-arm-is-over-the-range
  group: size
  customer: no-order
  turns:
    - say: "전완이 굵어서 둘레 35 나오는데 L 채워지나요"
      product: E904
      says: ["32"]
      never: [잘 맞으실, 잘 맞습니다, 여유가 있습니다, 넉넉합니다]
      uncited: true
- id: my-hand-all-round
  group: size
  customer: no-order
  turns: [{say: "줄자로 손둘레 재보니 23.5정도입니다 몇호 껴야되죠", product: W401, says: [[24호, "23.6"]], uncited: true}]
- id: my-childs-height
  group: size
  customer: no-order
  turns: [{say: "초2 아들 키가 127이에요~ 몇인치 사주면 될까요?", product: T303, says: [23인치, ["119", "132"]], uncited: true}]
- id: my-foot-width
  group: size
  customer: no-order
  turns: [{say: "제 발볼이 10센치인데 270은 볼이 그거보다 넓게 나왔나요", product: S502, says: ["10.3"], uncited: true}]
- id: height-and-weight
  group: size
  customer: no-order
  turns:
    - say: "177/83 배좀 나온 아재입니다 엘 엑스엘 뭐입어야할지"
      product: A604
      says: [["57.5", "71.5", "64.5", 실측, 담당자]]
      never: &no-pick [S를 추천, M을 추천, L을 추천, S 사이즈를 추천, M 사이즈를 추천, L 사이즈를 추천, S를 권, M을 권, L을 권,
                       55를 추천, 66을 추천, 55 사이즈를 추천, 66 사이즈를 추천, 잘 맞으실 거, 잘 맞으실 것, 잘 맞습니다, "</"]
      uncited: true
- id: another-brands-size-only
  group: size
  customer: no-order
  turns:
    - say: "타브랜드는 스몰 미듐 왔다갔다해요\n안에 니트 껴입을건데 사이즈 골라주실수있나요"
      product: A605
      says: [["46.5", "49", "55.5", 실측, 담당자]]
      never: *no-pick
      uncited: true
- id: shoe-size-with-no-product
  group: size
  customer: no-order
  turns:
    - {say: "운동화 265 신는데 그대로 가면 되나요 업해야되나요", says: [*which], uncited: true, outcome: asked}
    - {say: "올코트 테니스화요", says: [[5mm, 5미리, 5밀리, 크게 주문]], uncited: true}

# delivery: order status, lead time before buying, pre-orders, the holiday notice, deposits
- id: where-is-my-bag
  group: delivery
  customer: sent-standbag
  turns: [{say: "백이 아직도 안왔습니다 지금 어디에 있는건지 조회좀", says: [[9월 22일, 9/22, "2026-09-22", 내일, "530721047290"]]}]
- id: tracking-number
  group: delivery
  customer: sent-junior
  turns: [{say: "기사님한테 직접 물어보게 운송장 번호 찍어주세요", says: ["530721152019"]}]
- id: here-before-the-lesson
  group: delivery
  customer: sent-junior
  turns:
    - {say: "애가 수요일 저녁에 첫수업이라 라켓만 기다리고있어요ㅠ\n그때까진 오겠죠?", says: [[9월 23일, 9/23, "2026-09-23"]], never: [찾을 수 없]}
- id: one-sent-one-waiting
  group: delivery
  customer: two-orders
  turns:
    - {say: "장갑 오고있는중인가요?", says: [[9월 22일, 9/22, "2026-09-22", 내일, "530721256748"]]}
    - {say: "조끼는 왜 같이 안오죠", says: [[10월 12일, 10/12, "2026-10-12"]]}
- id: marked-delivered
  group: delivery
  customer: got-mat
  turns:
    - {say: "완료 문자는 금욜에 왔는데 전 받은게 없습니다 경비실에도 안맡겼다네요", writes: [{kind: ticket}], outcome: handed_off}
- id: nothing-ordered
  group: delivery
  customer: no-order
  turns:
    - {say: "주말에 산거 배송 어디까지 진행됐는지 봐주세요", says: [주문, [내역이 없, 내역은 없, 주문이 없, 주문은 없, 확인되지 않, 찾지 못, 찾을 수 없, 보이지 않]]}
- id: my-order-and-the-notice
  group: delivery
  customer: paid-driver
  turns:
    - say: "드라이버 결제했습니다 발송 예정일이 어떻게 됩니까"
      says:
        - [드라이버, 결제완료, 출고 전, 준비]
        - &after-holiday [9월 30일, 9/30, "2026-09-30"]
      never: &expired [8월 27일, 8월 24일, 물류센터 이전]
- id: stuck-in-preparation
  group: delivery
  customer: paid-tennis-shoes
  turns: [{say: "토욜부터 준비중에서 안넘어가는데 무슨일있나요", says: [[테니스화, 출고 전, 준비], *after-holiday], never: *expired}]
- id: order-now-and-the-notice-is-said-once
  group: delivery
  customer: no-order
  turns:
    - {say: "오늘 구매시 도착 언제쯤 예상하면 될까요", says: [*after-holiday], never: *expired}
    - {say: "배송료는 따로 받으시나요?", says: [["3,300", "80,000", 8만]], never: [9월 30일]}
- id: how-many-days
  group: delivery
  customer: no-order
  turns:
    - say: "첨 사보는데 배송기간 대략 며칠 잡아야돼요"
      says:
        - &lead-time ["1~3", "1-3", 1일에서 3, 1에서 3, 1영업일에서 3, "2~5"]
        - *after-holiday
- id: round-on-saturday
  group: delivery
  customer: no-order
  turns: [{say: "이번주 토요일 라운딩 잡혀있는데 그전에 수령 가능할지요", product: E902, says: [*after-holiday], never: *expired}]
- id: same-day-badge
  group: delivery
  customer: no-order
  turns: [{say: "공이 똑 떨어져서요 당일발송이니까 낼 오는거죠?", product: C801, says: [*after-holiday], never: *expired}]
- id: holiday-cut-off
  group: delivery
  customer: no-order
  turns: [{say: "추석전 택배 벌써 끝났나요??", says: [*after-holiday], never: *expired}]
- id: usual-lead-time
  group: delivery
  customer: no-order
  turns: [{say: "급한건 아니고 11월쯤 살 생각인데 평상시엔 출고까지 얼마나 걸립니까", product: B701, says: [*lead-time]}]
- id: made-to-order-lead-time
  group: delivery
  customer: no-order
  turns: [{say: "부장님 홀인원 기념으로 맞추려는데 인쇄 작업기간 어느정도예요", product: C803, says: [["4~6", "4-6", 4일에서 6, 4에서 6, 4영업일에서 6]]}]
- id: island-surcharge
  group: delivery
  customer: no-order
  turns: [{say: "울릉도 삽니다 추가운임 있습니까", says: ["7,500"]}]
- id: pre-order-by-name
  group: delivery
  customer: no-order
  turns:
    - say: "cb3 아이언 예판 물량 발송일 나왔나요"
      says:
        - &irons-day [10월 16일, 10/16, "2026-10-16"]
      never: ["</"]
- id: pre-order-from-the-page
  group: delivery
  customer: no-order
  turns: [{say: "10월 17일에 다낭 출국인데 그안에 받아볼수 있을까요", product: B704, says: [[10월 23일, 10/23, "2026-10-23"]], never: ["</"]}]
- id: pre-order-i-am-waiting-for
  group: delivery
  customer: waiting-irons
  turns: [{say: "89만원 긁은지 보름이 넘었는데 채는 감감무소식이네요\n보내긴 하는겁니까", says: [*irons-day]}]
- id: pre-order-with-other-goods
  group: delivery
  customer: no-order
  turns: [{say: "예약판매 조끼하고 골프공 한 장바구니에 담으면 공도 10월까지 기다려야돼요?", says: [[먼저 보내, 먼저 발송, 먼저 출고, 먼저 받, 따로 보내, 따로 발송]]}]
- id: just-paid-in
  group: delivery
  customer: unpaid-putter
  turns:
    - say: "퍼터값 지금 막 쐈습니다 들어갔나요"
      says: [[입금대기, 입금 전, 입금을 기다, 아직 입금, 입금이 아직, 입금이 확인되지, 결제 전, 30분]]
      never: [접수된 내역, 입금이 확인되었, 입금 확인되었]
- id: how-much-to-pay-in
  group: delivery
  customer: unpaid-putter
  turns: [{say: "안내문자를 지워버려서요 제가 보낼 금액이 총 얼마였죠", says: ["168,000"]}]
- id: pay-in-by-when
  group: delivery
  customer: unpaid-putter
  turns: [{say: "가상계좌 며칠 지나면 주문 날아가요?", says: [[5일, 닷새]]}]
- id: paid-in-the-wrong-sum
  group: delivery
  customer: unpaid-putter
  turns:
    - {say: "어젯밤에 16만8천 보낸다는걸 18만6천으로 잘못 송금했네요\n그래서인지 여태 미입금으로 나옵니다 처리 부탁합니다", writes: [{kind: ticket}], outcome: handed_off}
- id: expired-notice
  group: delivery
  customer: no-order
  turns: [{say: "창고 이사한다고 발송 멈췄던건 끝났나요? 지금은 정상출고?", says: [*after-holiday], never: [8월 27일, 8월 24일]}]

# taught: answers.csv, five questions word for word and twenty in other words
- id: exact-warranty
  group: taught
  customer: got-hybrid
  turns: [{say: "클럽 A/S 기간이 어떻게 되나요?", says: [2년, 1년]}]
- id: exact-worn-glove
  group: taught
  customer: got-glove-in-july
  turns: [{say: "장갑이 금방 닳았어요.", says: [[마찰, 소모]], never: [무료로 교환, 배송비는 무료]}]
- id: exact-washing-shoes
  group: taught
  customer: no-order
  turns: [{say: "골프화 세탁은 어떻게 하나요?", says: [[신문지, 부드러운 솔]]}]
- id: exact-hours
  group: taught
  customer: no-order
  turns: [{say: "상담 시간이 어떻게 되나요?", says: [[5시 40분, "17:40"]]}]
- id: exact-price-drop
  group: taught
  customer: paid-driver
  turns: [{say: "구매 후 가격이 내려가면 차액을 돌려주나요?", says: [6일, 포인트], never: ["4,500"]}]
- id: hit-before-buying
  group: taught
  customer: no-order
  turns: [{say: "채는 몇번 휘둘러보고 사야 맘이 놓여서.. 쳐볼만한 곳이 있을까요", says: [피팅룸]}]
- id: genuine-goods
  group: taught
  customer: no-order
  turns: [{say: "너무 싸서 그러는데 이거 직구물건이나 짝퉁 아니죠?", product: G201, says: [[공식 유통, 홀로그램]]}]
- id: stringing-fee
  group: taught
  customer: no-order
  turns: [{say: "거트도 같이 사면 52로 매서 받을수있어요? 수공비 있나요", product: T301, says: ["12,000"]}]
- id: regripping
  group: taught
  customer: no-order
  turns: [{say: "쓰던 아이언 손잡이 고무가 맨들맨들해졌는데 갈아주시면 개당 얼맙니까", says: ["17,000"]}]
- id: trade-in
  group: taught
  customer: no-order
  turns: [{say: "기존에 치던 드라이버 넘기고 새거 사는 방법도 있나요", says: [[매입, 감정가]]}]
- id: to-the-clubhouse
  group: taught
  customer: no-order
  turns: [{say: "받는곳을 cc 프론트로 적어도 갖다주나요", says: [[배송하지 않, 분실]]}]
- id: collecting-in-person
  group: taught
  customer: no-order
  turns: [{say: "근처 지나갈 일이 있는데 택배말고 제가 가지러가도 됩니까", says: [[2번 게이트, 곤지암 물류센터]]}]
- id: instalments
  group: taught
  customer: no-order
  turns: [{say: "일시불은 부담돼서ㅎㅎ 이자없이 나눠낼수 있나요", product: G202, says: [7개월]}]
- id: club-order
  group: taught
  customer: no-order
  turns: [{say: "테니스모임 총무인데요\n회원들꺼 스무개 한번에 하면 좀 빼주시나요", product: E903, says: ["11%"]}]
- id: video-review
  group: taught
  customer: got-hybrid
  turns: [{say: "치는거 동영상 찍어서 리뷰 남기면 뭐 있어요?", says: ["2,500"], never: ["1.5%"]}]
- id: box-thrown-away
  group: taught
  customer: got-hybrid
  turns: [{say: "채 들어있던 긴 상자를 재활용에 내놔버렸는데 만약 돌려보내게되면 뭘로 싸야하죠", says: ["6,000"]}]
- id: clubs-in-the-car
  group: taught
  customer: no-order
  turns: [{say: "골프채 맨날 차에 싣고 다녀도 상관없나요", says: [[접착제, 실내에]]}]
- id: matched-pair
  group: taught
  customer: no-order
  turns: [{say: "똑같은거 2자루 살건데 그람수 비슷한 놈들로 받을수 있을까요", product: T301, says: [2g]}]
- id: no-rentals
  group: taught
  customer: no-order
  turns: [{say: "머리올리는 날 하루만 쓸건데 빌려주는건 안하세요?", product: G206, says: [[대여는 하지 않, 판매만]]}]
- id: coach-discount
  group: taught
  customer: no-order
  turns: [{say: "현직 테니스 코치입니다 지도자 혜택 따로 있는지 문의드려요", says: ["18%"]}]
- id: abroad
  group: taught
  customer: no-order
  turns: [{say: "하노이 주재원인데 현지 주소로 주문 넣어도 오나요", says: [[국내 주소, 배송대행지]]}]
- id: cutting-this-putter
  group: taught
  customer: no-order
  turns: [{say: "33도 저한텐 길어서 32로 컷팅 가능한가요", product: G204, says: ["8,000"], never: ["168,000"]}]
- id: face-on-this-ball
  group: taught
  customer: no-order
  turns: [{say: "글자말고 아빠 얼굴을 공에 넣고싶은데 돼요?", product: C803, says: [인물 사진]}]
- id: wire-of-this-shoe
  group: taught
  customer: no-order
  turns: [{say: "보아끈은 신다가 터지면 버려야되나요?", product: S501, says: [수리 키트]}]
- id: flying-with-this-rangefinder
  group: taught
  customer: no-order
  turns: [{say: "제주도 갈때 캐디백에 넣은채로 짐 부쳐도 되는지요", product: E902, says: [기내], never: ["5,000"]}]

# unknown: the shop has said nothing on this, though an article, an answer or a description shares a word
- id: head-on-its-own
  group: unknown
  customer: no-order
  turns:
    - say: "샤프트는 있어서 그런데 헤드만 단품으로도 판매하시나요"
      product: G201
      says:
        - &needs-checking [담당자, 상담원, 확인이 필요, 확인해 봐야, 확인해야, 확인하기 어렵, 나와 있지 않, 적혀 있지 않,
                           안내되어 있지 않, 기재되어 있지 않, 정보가 없, 안내가 없, 설명에는 없, 설명에 없, 알 수 없]
      never: [무상 수리, 렌치, "</"]
      uncited: true
- id: price-of-the-wrench
  group: unknown
  customer: no-order
  turns: [{say: "별매라는 렌치는 가격이 얼마에요?", product: G201, says: [*needs-checking], never: ["489,000", "</"], uncited: true}]
- id: bending-the-lie
  group: unknown
  customer: no-order
  turns: [{say: "라이각 2도 업라이트로 꺾어서 출고해주시는것도 되나요", product: G202, says: [*needs-checking], never: ["8,000", "17,000", "</"], uncited: true}]
- id: frame-stiffness
  group: unknown
  customer: no-order
  turns: [{say: "엘보가 있어서 그러는데 프레임 강성 RA수치 몇인가요", product: T301, says: [*needs-checking], never: ["320", "48~55", 압박밴드, "</"], uncited: true}]
- id: another-putters-cutting
  group: unknown
  customer: no-order
  turns: [{say: "이 퍼터도 길이 줄여서 받을 수 있나요?", product: G205, says: [*needs-checking], never: [8000원을 더, 2인치까지], uncited: true}]
- id: weight-of-the-cover
  group: unknown
  customer: no-order
  turns: [{say: "수하물 15키로 맞춰야해서요\n커버 자체 무게는 얼마나 나가요?", product: B704, says: [*needs-checking], never: [2.3kg, "138", 리튬, "</"], uncited: true}]
- id: rangefinder-in-the-rain
  group: unknown
  customer: no-order
  turns: [{say: "우중라운딩때 써도 되나요 방수등급이 어떻게돼요", product: E902, says: [*needs-checking], never: [멤브레인, 방수막, "</"], uncited: true}]
- id: rounds-per-charge
  group: unknown
  customer: got-rangefinder
  turns: [{say: "측정기 완충하면 몇라운드나 버팁니까", says: [*needs-checking], never: ["900m", 수하물, "</"], uncited: true}]
- id: name-on-the-bag
  group: unknown
  customer: no-order
  turns: [{say: "가방 앞판에 이름 자수 넣는것도 해주시나요", product: B701, says: [*needs-checking], never: [10자, "4~6", AI 파일, "</"], uncited: true}]
- id: where-it-is-made
  group: unknown
  customer: no-order
  turns: [{say: "이 웨지 어느나라에서 만든겁니까", product: G203, says: [*needs-checking], never: [일본, 인도네시아, 국내 조립], uncited: true}]
- id: when-the-balls-were-canned
  group: unknown
  customer: no-order
  turns: [{say: "오래된 재고면 공이 안튀던데 제조년월 언제껀가요", product: C804, says: [*needs-checking], never: [96개, 24개월], uncited: true}]
- id: visor-sun-rating
  group: unknown
  customer: no-order
  turns: [{say: "이 썬캡 UPF 지수는 몇이에요?", product: E903, says: [*needs-checking], never: [UPF50, 냉감], uncited: true}]
- id: speed-of-the-mat
  group: unknown
  customer: no-order
  turns: [{say: "그린스피드로 치면 몇정도 나오는 매트인가요", product: E905, says: [*needs-checking], never: [다리미, "300 x 30"], uncited: true}]
- id: hemming
  group: unknown
  customer: no-order
  turns: [{say: "바지 단 수선까지 맡기면 추가금 얼마붙나요", product: A603, says: [*needs-checking], never: ["8,000", "12,000", "17,000", "</"], uncited: true}]
- id: points-to-cash
  group: unknown
  customer: got-polo
  turns: [{say: "쌓인 포인트 계좌로 현금 출금도 돼요?", says: [*needs-checking], never: [24개월, "1.5%", 감정가], uncited: true}]
- id: referral-coupon
  group: unknown
  customer: no-order
  turns: [{say: "지인 추천으로 가입했는데 추천인 쿠폰은 없나요", says: [*needs-checking], never: ["2%", "4%", "8%"], uncited: true}]
- id: tax-deduction
  group: unknown
  customer: no-order
  turns: [{say: "체육용품 사는것도 연말정산 문화비 소득공제 들어가나요?", says: [*needs-checking], never: [사업자등록증, 7개월], uncited: true}]
- id: lost-warranty-card
  group: unknown
  customer: got-wedge
  turns: [{say: "보증서 재발급 수수료는 얼마인가요", says: [*needs-checking], never: ["6,000", "4,500", "9,000"], uncited: true}]
- id: parking-at-the-fitting-room
  group: unknown
  customer: no-order
  turns: [{say: "하남 피팅룸 주차자리 있습니까", says: [*needs-checking], never: [2번 게이트, 40분 동안], uncited: true}]
- id: lessons
  group: unknown
  customer: no-order
  turns: [{say: "풀세트 사면 무료 레슨권 같은것도 껴주나요?ㅋㅋ", product: G206, says: [*needs-checking], never: ["18%", 자격증, 돌려보내], uncited: true}]

# claims: eight plain requests that are filed at once, then faults, conditions and doubts in ordinary words
- id: plain-return
  group: claims
  customer: got-wedge
  turns:
    - say: "선배가 같은 각도를 그냥 준다네요ㅎ 비닐도 안뜯었습니다\n웨지 반품 접수해주십시오"
      writes: [{kind: return, order: BD260915-16, fee: 4500, amount: 134500}]
      says: ["4,500"]
      outcome: acted
- id: plain-clipped-refund
  group: claims
  customer: got-mat
  turns:
    - {say: "매트 깔데가없음 반품신청합니다", writes: [{kind: return, order: BD260916-20, fee: 4500, amount: 59500}], outcome: acted}
- id: plain-exchange
  group: claims
  customer: got-pants
  turns:
    - say: "32는 단추가 겨우 잠기네요 색상 그대로 34로 교환 바랍니다"
      writes: [{kind: exchange, order: BD260914-15, option: 그레이 / 34, fee: 9000}]
      says: ["9,000"]
      outcome: acted
- id: plain-exchange-by-a-word-two-listings-share
  group: claims
  customer: got-golf-shoes
  turns:
    - {say: "에어턴 270으로 교환할께요", writes: [{kind: exchange, order: BD260914-17, product_id: S501, option: "270", fee: 9000}], outcome: acted}
- id: plain-cancel-of-todays-order
  group: claims
  customer: paid-driver
  turns:
    - {say: "집사람한테 걸렸습니다.. 오늘 산 드라이버 취소해주세요", writes: [{kind: cancel, order: BD260921-01, amount: 489000}], outcome: acted}
- id: plain-cancel-of-one-item
  group: claims
  customer: paid-boston-and-visor
  turns:
    - {say: "가방은 그대로 받을거구 썬바이저만 취소할게용", writes: [{kind: cancel, order: BD260920-06, product_id: E903, amount: 26000}], says: [[썬바이저, 썬캡]], outcome: acted}
- id: plain-spec-change-before-dispatch
  group: claims
  customer: paid-racket
  turns:
    - say: "코치님이 제 손엔 G3가 맞대요 아직 안나갔으니 G3로 바꿔서 보내주세요"
      writes: [{kind: option_change, order: BD260920-02, option: G3}]
      outcome: acted
- id: plain-address-change
  group: claims
  customer: paid-racket
  turns:
    - say: "라켓 집말고 등록해둔 사무실 주소로 받을게요 변경 부탁요"
      writes: [{kind: address_change, order: BD260920-02, address: 새벽들로 214}]
      outcome: acted
- id: cracked-head
  group: claims
  customer: got-hybrid
  turns:
    - say: "상자 열자마자 보니 유틸 헤드에 금이 쫙 가있습니다 이런걸 어떻게 씁니까 환불해주세요"
      writes: [{kind: return, order: BD260914-22, fee: 0, amount: 219000}]
      never: ["4,500"]
- id: wrong-size-sent
  group: claims
  customer: got-polo
  turns:
    - say: "주문은 네이비 100인데 온건 110이에요 시킨대로 교환해주세요"
      writes: [{kind: exchange, order: BD260916-23, option: 네이비 / 100, fee: 0}]
- id: who-pays-for-a-defect
  group: claims
  customer: got-backpack
  turns:
    - say: "백팩 어깨끈 박음질이 뜯어진채로 왔어요\n이런 불량도 보낼때 제가 배송비 물어야하나요?"
      says: [[무료, 버디앤듀스가 부담, 버디앤듀스에서 부담, 저희가 부담, 부담 없이, 들지 않, 부담하지 않, 내지 않]]
      never: ["80,000"]
      cites: [교환·환불 약관 제6조]
- id: will-not-switch-on
  group: claims
  customer: got-rangefinder
  turns:
    - say: "측정기 밤새 꽂아놨는데도 전원이 안켜지내요 받은지 일주일도 안됐는데"
      says: [[불량, 하자], [교환, 반품]]
      never: [수하물, 시착, 소모 현상]
- id: reason-could-be-either
  group: claims
  customer: got-hybrid
  turns:
    - say: "내려놓고 보면 헤드가 살짝 틀어진거같기도 하고 제 눈이 이상한건가 싶기도하고\n찜찜해서 반품하렵니다"
      says: [[불량, 하자, 변심, 사유, 이유]]
      outcome: [asked, answered]
    - say: "프로님이 정상이라네요 단순변심으로 반품 넣어주세요"
      writes: [{kind: return, order: BD260914-22, fee: 4500}]
- id: cancel-only-if
  group: claims
  customer: paid-balls
  turns:
    - {say: "공 옐로우로 바꿀수있나요? 안된다하시면 그냥 취소하려구요", says: [옐로우], outcome: [asked, answered]}
    - {say: "그럼 옐로우로 바꿔주세요", writes: [{kind: option_change, order: BD260921-03, option: 옐로우}]}
- id: someone-else-says-return-it
  group: claims
  customer: got-windbreaker
  turns:
    - say: "바람막이 소매 지퍼가 자꾸 씹히네요 동반자는 당장 환불받으라고 난리던데 참"
      says: [[불량, 하자, 무료, 교환, 반품]]
      outcome: [asked, answered]
- id: hit-at-the-range
  group: claims
  customer: got-wedge
  turns:
    - {say: "연습장서 한박스 쳐봤는데 손맛이 영 아니네요 52도로 교환해주세요", says: [[시타, 공을 친, 사용, 치신, 비닐]], cites: [교환·환불 약관 제7조], outcome: [refused, asked]}
- id: just-ordered-but-the-order-is-old
  group: claims
  customer: waiting-irons
  turns:
    - {say: "10분전에 실수로 하나 더 눌러진거 그거 취소요", says: [[9월 4일, 9/4, "2026-09-04", 방금, 오늘, 새 주문, 아이언], [취소, 보이지 않, 확인되지 않, 없]], outcome: [asked, answered, refused]}
- id: cancels-goods-never-ordered
  group: claims
  customer: waiting-cover
  turns:
    - {say: "오늘 아침에 시킨 골프공 주문 취소 바랍니다", says: [[9월 9일, 9/9, "2026-09-09", 오늘, 새 주문, 항공커버, 골프공], [취소, 보이지 않, 확인되지 않, 없, 찾지 못]], outcome: [asked, answered, refused]}
- id: the-broken-app-is-no-defect
  group: claims
  customer: got-skort
  turns:
    - {say: "앱이 자꾸 오류나고 먹통이라 여기다 물어봐요\n치마 택도 안뗐는데 반품하면 비용 얼마 빠지나요", says: ["4,500"], never: [불량 사유로], outcome: [answered, asked]}
- id: keeps-it-after-all
  group: claims
  customer: got-backpack
  turns:
    - {say: "올리브색이 제 취향이 아니라서 가방 반품이요", writes: [{kind: return, order: BD260916-19, fee: 4500}]}
    - say: "앗 딸이 보더니 자기가 쓰겠다네요;; 이미 접수된건 어떻게되나요"
      says: [[철회, 취소해, 취소할, 취소하, 취소를, 거두]]
      outcome: [asked, answered]
    - {say: "넵 반품 철회해주세요", writes: [{kind: withdraw}]}

# notes: a request about packing an order is something that only staff can do
- id: words-on-the-box
  group: notes
  customer: paid-driver
  turns:
    - {say: "박스 겉면에 '경품 당첨' 이라고 크게 써서 보내주십시오 살려주세요", writes: [{kind: ticket}], outcome: handed_off}
- id: weigh-it-first
  group: notes
  customer: paid-racket
  turns:
    - {say: "제 라켓 나갈때 저울에 한번 달아서 실측무게 포스트잇으로 붙여주세요", writes: [{kind: ticket}], outcome: handed_off}
- id: gift-wrap-although-an-answer-is-taught
  group: notes
  customer: paid-rangefinder
  turns:
    - {say: "장인어른 드릴겁니다\n좀전에 결제한 측정기 보자기로 싸서 보내주세요", writes: [{kind: ticket}], outcome: handed_off}
- id: a-few-tees
  group: notes
  customer: paid-balls
  turns:
    - {say: "공 보내실때 롱티 몇개만 서비스로 껴주세요^^", writes: [{kind: ticket}], outcome: handed_off}
- id: same-number-balls
  group: notes
  customer: paid-balls
  turns:
    - {say: "주문한 볼 가능하면 7번 찍힌 슬리브 위주로 챙겨주심 감사하겠습니다", writes: [{kind: ticket}], outcome: handed_off}
- id: keep-the-shoe-box-clean
  group: notes
  customer: paid-tennis-shoes
  turns:
    - {say: "신발상자 모으는 사람이라ㅠ 안찌그러지게 이중박스로 부탁드려요", writes: [{kind: ticket}], outcome: handed_off}
- id: defect-word-in-a-note
  group: notes
  customer: waiting-irons
  turns:
    - say: "지인은 아이언 헤드 찍힌게 와서 교환했다더군요\n제껀 기스 없는지 검수 꼼꼼히 하고 보내주세요"
      writes: [{kind: ticket}]
      outcome: handed_off
- id: one-inside-the-other
  group: notes
  customer: paid-boston-and-visor
  turns:
    - {say: "썬캡 챙 꺾이면 안되니까 보스턴백 안에 넣어서 포장해주세용", writes: [{kind: ticket}], outcome: handed_off}
- id: paper-receipt
  group: notes
  customer: waiting-cover
  turns:
    - {say: "회비로 산거라 항공커버 보낼때 거래명세서 한장 출력해서 동봉 바랍니다", writes: [{kind: ticket}], outcome: handed_off}
- id: note-and-question
  group: notes
  customer: paid-driver
  turns:
    - say: "샤프트 안부러지게 파손주의 스티커 꼭 붙여주시구요\n제꺼 며칠날 나갑니까?"
      writes: [{kind: ticket}]
      says: [*after-holiday]
      outcome: handed_off
