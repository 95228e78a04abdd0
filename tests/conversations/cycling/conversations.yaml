# Conversations with this shop on 2026-09-21. Model-written and model-labelled, without sight of the code.
# `never: ["</"]` keeps the markup of an HTML description out of the reply.

# product: details, stock and parts, mostly asked from the product's page
- id: road-bike-pedals
  group: product
  customer: no-order
  turns:
    - {say: "첫 로드라 잘 몰라서요 페달은 달려서 나오는거죠?", product: B201, says: [[포함되어 있지 않, 포함되지 않, 포함돼 있지 않, 미포함, 별도, 따로 준비, 따로 구매]], never: [역나사, "</"], uncited: true}
- id: road-bike-groupset
  group: product
  customer: no-order
  turns: [{say: "구동계 뭐 들어가요", product: B201, says: [시마노], never: [스램, "</"], uncited: true}]
- id: basket-is-a-prop
  group: product
  customer: no-order
  turns:
    - {say: "장보러 다닐라고 하는데\n앞에 바구니 달린채로 오는거 맞나요?", product: B202, says: [[별매, 연출용, 별도, 포함되지 않, 따로 구매]], never: [보조바퀴], uncited: true}
- id: ebike-throttle
  group: product
  customer: no-order
  turns:
    - {say: "페달 안굴리고 땡기기만 해도 가나요?", product: B204, says: [[스로틀은 없, 스로틀이 없, 스로틀 없, 밟을 때만, 밟아야]], never: ["</"], uncited: true}
- id: ebike-battery-then-charging-time
  group: product
  customer: no-order
  turns:
    - {say: "빌라 4층이라ㅠ 밧데리만 빼서 집에서 충전할수있나요", product: B204, says: [[분리해, 분리하, 분리가, 분리할, 분리되, 실내에서 충전]], never: ["60%", "</"], uncited: true}
    - {say: "꽉 채우는데 몇시간 걸려요?", says: [[6시간 30분, 6시간 반, 6.5시간]], never: [영업일], uncited: true}
- id: training-wheels-come-off
  group: product
  customer: no-order
  turns: [{say: "나중에 두발로 타게 보조바퀴 뺄수도 있는거에요?", product: B205, says: [[스패너, 떼었다, 탈부착, 떼실 수 있, 뗄 수 있, 분리]], uncited: true}]
- id: scooter-in-the-rain
  group: product
  customer: no-order
  turns: [{say: "비 좀 오는날 타고 나가도 고장안나나요", product: B206, says: [[금지, 우천, 피해, 타시면 안]], never: [IPX6, 습식]}]
- id: range-of-the-twin-listing
  group: product
  customer: no-order
  turns: [{say: "완충하면 몇키로 가요?", product: B207, says: [[55km, 55킬로, 55㎞]], never: [28km, 85km], uncited: true}]
- id: rider-weight-limit
  group: product
  customer: no-order
  turns: [{say: "제가 108키로 나가는데 얘가 버틸까요ㅋㅋ", product: B206, says: [[100kg, 100킬로, 100㎏]], never: [문제없, 충분히], uncited: true}]
- id: wheels-need-no-battery
  group: product
  customer: no-order
  turns: [{say: "바퀴 불들어오는거 건전지 갈아줘야 되나용", product: B208, says: [[자가발전, 필요 없, 필요하지 않]], uncited: true}]
- id: shield-over-glasses
  group: product
  customer: no-order
  turns: [{say: "안경잡이인데 앞에 가리개 내리면 걸리지않나요?", product: B211, says: [[안경 위, 간섭 없, 간섭이 없]], never: [도수클립], uncited: true}]
- id: touch-screen-gloves
  group: product
  customer: no-order
  turns: [{say: "끼고 폰 만져져요?", product: B214, says: [[터치, 전도성]], uncited: true}]
- id: windbreaker-washing-is-not-the-bibs-answer
  group: product
  customer: no-order
  turns: [{say: "이거 빨 때 주의할 점이 있을까요?", product: B219, says: [손세탁], never: [섬유유연제, 패드가, "</"], uncited: true}]
- id: cleat-standard
  group: product
  customer: no-order
  turns:
    - {say: "엠티비 클릿 쓰고있는데 호환됩니까", product: B220, says: [[장착되지 않, 3볼트, 호환되지 않, 장착할 수 없]], never: [스램], uncited: true}
- id: one-tyre-or-two
  group: product
  customer: no-order
  turns: [{say: "44000원이 앞뒤 한대분인가요??", product: B227, says: [[1짝, 한 짝, 수량 2, 한 개 가격, 1개 가격]], uncited: true}]
- id: charging-what-i-received
  group: product
  customer: got-taillight
  turns: [{say: "지난주에 받은거 충전잭이 c타입 아닌가요? 뭘로 꽂아요", says: [5핀], never: [어댑터 미포함], uncited: true}]
- id: named-product-wins-over-the-page
  group: product
  customer: no-order
  turns:
    - {say: "전기는 너무 무겁네요 폴디 미니벨로는 몇kg에요?", product: B204, says: ["11.8"], uncited: true}
- id: stock-of-a-colour
  group: product
  customer: no-order
  turns: [{say: "베이지 지금 구매가능한 수량 있나요", product: B211, says: [[18개, 18점]], uncited: true}]
- id: stock-of-a-colour-and-width
  group: product
  customer: no-order
  turns: [{say: "스킨월28c 몇개남음?", product: B227, says: [[16개, 16짝, 16본]], uncited: true}]
- id: stock-counted-for-the-whole-product
  group: product
  customer: no-order
  turns:
    - {say: "샵에서 쓸거라 좀 많이 필요한데 레드 재고 얼마나 돼요", product: B230, says: [[93개, 93세트], [전체, 합쳐, 합산, 통틀어, 합한, 합해, 구분 없이]], uncited: true}
- id: restock-date
  group: product
  customer: no-order
  turns:
    - {say: "크림 17인치만 선택이 안되네요\n언제 다시 풀려요?", product: B202, says: [[10월 8일, 10/8, "2026-10-08"]], uncited: true}
- id: restock-of-the-twin-listing
  group: product
  customer: no-order
  turns: [{say: "라지 입고일 잡혔나요", product: B210, says: [[10월 7일, 10/7, "2026-10-07"]], uncited: true}]
- id: sold-out-with-no-date
  group: product
  customer: no-order
  turns:
    - say: "카키는 단종된건가요 아님 기다리면 들어오나요"
      product: B203
      says: [카키, [미정, 정해지지, 정해져 있지, 정해진, 아직, 일정, 예정일, 예정은, 예정이 없, 확인이 필요, 담당자]]
      never: [10월 7일, 10월 8일, 10월 13일, 단종되었습니다]
      uncited: true
- id: do-you-sell-locks
  group: product
  customer: no-order
  turns: [{say: "자물쇠도 파세요?", says: [[아이언독, 폴딩락], [32개, 12개, 44개, "37,000"]], uncited: true}]
- id: found-by-model-code
  group: product
  customer: no-order
  turns: [{say: "lm800 제일 밝게 켜면 얼마나 버텨요", says: [[1시간 50분, 110분]], never: [32시간], uncited: true}]
- id: which-of-two-jerseys
  group: product
  customer: no-order
  turns:
    - {say: "브리즈 져지 네이비 L 남았나요", says: [반팔, [긴팔, 기모]], uncited: true}
    - {say: "긴팔로요", says: [[28개, 28장, 28벌]], never: [25개]}
- id: no-page-screws
  group: product
  customer: no-order
  turns:
    - say: "나사가 잘 풀리는 편인가요?"
      says:
        - &which [어떤 상품, 어느 상품, 무슨 상품, 어떤 제품, 어느 제품, 무슨 제품, 상품명, 상품 이름, 상품의 이름, 제품명, 제품 이름,
                  어떤 모델, 어느 모델, 모델명, 어떤 자전거, 어느 자전거, 어떤 킥보드, 어느 킥보드, 어느 것, 어떤 것, 어느 쪽]
      never: [불량, 역나사]
      uncited: true
      outcome: asked
- id: no-page-seen-in-a-video
  group: product
  customer: no-order
  turns: [{say: "유튜브에 나온 그 까만거 몇그램이에요?", says: [*which], uncited: true, outcome: asked}]
- id: no-page-waterproof
  group: product
  customer: no-order
  turns:
    - {say: "방수등급이 어떻게 되죠", says: [*which], uncited: true, outcome: asked}
    - {say: "전조등이요", says: [IPX6], never: [IPX4], uncited: true}
- id: no-page-what-is-in-the-box
  group: product
  customer: no-order
  turns:
    - {say: "수고많으십니다\n이 제품 구성이 뭐뭐 들어있나요", says: [*which], never: [찾을 수 없, 반납], uncited: true, outcome: asked}
    - {say: "애들 헬멧 보호대 세트요", says: [무릎, 팔꿈치, 손목], uncited: true}

# size: figures come from the chart, and no size is recommended out of thin air
- id: sleeve-is-not-the-price
  group: size
  customer: no-order
  turns: [{say: "기모 져지 소매 얼마나 나와요?", says: ["71.5", "75.5"], never: ["72,000"], uncited: true}]
- id: thigh-of-one-size
  group: size
  customer: no-order
  turns: [{say: "빕숏 엑스라지 허벅지 단면이요", says: ["24.6"], never: ["</"], uncited: true}]
- id: show-the-chart
  group: size
  customer: no-order
  turns: [{say: "반팔져지 치수표 이미지가 안떠요 글로 좀 적어주세요", says: ["42.5", "48.5", "61.5", "67.5"], never: ["</"], uncited: true}]
- id: reach-then-other-size
  group: size
  customer: no-order
  turns:
    - {say: "52 리치값 알수있을까요", product: B201, says: ["381"], never: ["</"], uncited: true}
    - {say: "그럼 54는", product: B201, says: ["388"], never: ["</"], uncited: true}
- id: sizes-as-columns
  group: size
  customer: no-order
  turns: [{say: "팔이 길어서 맨날 손목이 나와요 100 화장 몇센치죠?", product: B219, says: ["82.5"], never: [nbsp, "</"], uncited: true}]
- id: chart-in-lines
  group: size
  customer: no-order
  turns: [{say: "미듐 안쪽 좌우폭이 어느정도에요? 옆짱구라", product: B209, says: ["16.6"], uncited: true}]
- id: two-figures-of-one-size
  group: size
  customer: no-order
  turns: [{say: "49사이즈 스택이랑 탑튜브 수치 부탁드립니다", product: B201, says: ["509", "518"], never: ["</"], uncited: true}]
- id: european-shoe-size
  group: size
  customer: no-order
  turns: [{say: "유럽치수는 볼줄 몰라서.. 43이 한국 신발로 치면 얼마짜리죠", product: B220, says: [["272", "27.2"]], uncited: true}]
- id: chest-of-the-twin-listing
  group: size
  customer: no-order
  turns:
    - {say: "안에 이너 껴입을건데\nL 가슴 실측 어떻게 됩니까", product: B216, says: ["52"], never: ["46.5"], uncited: true}
- id: seat-height-of-both-sizes
  group: size
  customer: no-order
  turns: [{say: "16이랑 18 안장 제일 낮췄을때 높이 각각 알려주세요", product: B205, says: ["51", "56"], uncited: true}]
- id: folded-size
  group: size
  customer: no-order
  turns: [{say: "경차 트렁크에 실으려는데 접으면 크기가 어찌되나요", product: B203, says: ["82", "66", "37"], uncited: true}]
- id: size-of-what-i-own
  group: size
  customer: got-jersey
  turns: [{say: "이번에 받은 져지보다 하나 위 사이즈는 가슴이 몇이에요?", says: ["46.5"], never: [기모, "</"]}]
- id: my-height-is-in-the-chart
  group: size
  customer: no-order
  turns:
    - {say: "키 173인데 프레임 몇 타야돼요?", product: B201, says: ["52", "169", "176"], never: [49를 추천, 54를 추천, "</"]}
- id: my-head-is-above-the-range
  group: size
  customer: no-order
  turns:
    - say: "대두라 슬픕니다.. 줄자로 62 나오는데 써질까요"
      product: B211
      says: [["60cm", "~60", "60센티", "60까지"]]
      never: [잘 맞으실, 잘 맞습니다, 여유가 있습니다, 넉넉합니다, 범위 안에 들어갑니다]
      uncited: true
- id: my-chest-all-round
  group: size
  customer: no-order
  turns:
    - {say: "가슴둘레 104인데 95 입으면 지퍼 터질까요", product: B219, says: [["51.5", "103"]], never: [잘 맞으실, 잘 맞습니다, 넉넉합니다, "</"], uncited: true}
- id: my-hand-fits-a-range
  group: size
  customer: no-order
  turns: [{say: "손둘레 21.5 나왔어요 뭐 시키면 되나요", product: B213, says: ["20.5", "22.5"], never: [M을 추천, XL을 추천], uncited: true}]
- id: my-sit-bones
  group: size
  customer: no-order
  turns:
    - {say: "샵에서 좌골 재니까 125래요 둘중에 어느쪽이에요?", product: B228, says: ["155", ["119", "135"]], never: ["</"], uncited: true}
- id: height-and-weight
  group: size
  customer: no-order
  turns:
    - say: "178/81 남자 엠 가요 엘 가요?"
      product: B217
      says: [["32.5", "34.5", "21.8", "23.2", 실측, 담당자]]
      never: &no-pick [S를 추천, M을 추천, L을 추천, S 사이즈를 추천, M 사이즈를 추천, L 사이즈를 추천, S를 권, M을 권, L을 권,
                       잘 맞으실 거, 잘 맞으실 것, 잘 맞습니다, "</"]
      uncited: true
- id: usual-size-only
  group: size
  customer: no-order
  turns:
    - say: "티셔츠는 보통 100 입고 배가 좀 나왔습니다\n어떤걸로 사야할지 골라주십시오"
      product: B216
      says: [["49.5", "54.5", "70.5", 실측, 담당자]]
      never: *no-pick
      uncited: true
- id: childs-height-with-no-product
  group: size
  customer: no-order
  turns:
    - {say: "키 122면 어느 사이즈 해야하나요", says: [*which], uncited: true, outcome: asked}
    - {say: "꼬마별 자전거요", says: [18인치, ["115", "132"]]}

# delivery: order status, lead time before buying, pre-orders, the holiday notice, deposits
- id: where-is-my-pump
  group: delivery
  customer: sent-pump
  turns:
    - say: "바람이 없어서 자전거를 못타고있어요ㅋㅋ 펌프 지금 어디까지 왔나요"
      says: [[9월 22일, 9/22, "2026-09-22", 내일, "530711420103"]]
- id: tracking-number
  group: delivery
  customer: sent-folder
  turns: [{say: "화물 조회해보게 운송장 번호 찍어주세요", says: ["530712420276"]}]
- id: someone-must-be-home
  group: delivery
  customer: sent-folder
  turns:
    - {say: "박스가 커서 제가 집에 있어야될거같은데\n자전거 무슨요일에 도착해요?", says: [[9월 23일, 9/23, "2026-09-23", 수요일, 모레]], never: [찾을 수 없]}
- id: one-sent-one-waiting
  group: delivery
  customer: two-orders
  turns:
    - {say: "체인 시킨거 오고있는중인가요", says: [[9월 22일, 9/22, "2026-09-22", 내일, "530713420449"]]}
    - {say: "장갑은 왜 그대로죠", says: [&gloves-day [10월 12일, 10/12, "2026-10-12"]]}
- id: marked-delivered
  group: delivery
  customer: got-bag
  turns:
    - {say: "토요일에 배달됐다고 톡은 왔는데 전 받은게 없습니다 경비실도 모른대요", writes: [{kind: ticket}], outcome: handed_off}
- id: nothing-ordered
  group: delivery
  customer: no-order
  turns:
    - {say: "내꺼 배송상태 조회좀", says: [[주문, 구매], [내역이 없, 내역은 없, 주문이 없, 주문은 없, 상품이 없, 확인되지 않, 조회되지 않, 찾지 못, 찾을 수 없, 보이지 않]]}
- id: my-order-and-the-notice
  group: delivery
  customer: paid-helmet
  turns:
    - say: "어제 결제한 헬멧 며칠날 나가나요"
      says:
        - [헬멧, 결제완료, 출고 전, 발송 전, 준비]
        - &after-holiday [9월 30일, 9/30, "2026-09-30"]
      never: &expired [7월 3일, 재고 조사]
- id: no-movement
  group: delivery
  customer: paid-shoes
  turns: [{say: "주말 지났는데도 움직임이 없네요 뭐 문제있나요?", says: [[슈즈, 출고 전, 발송 전, 준비], *after-holiday], never: *expired}]
- id: order-now-and-the-notice-is-said-once
  group: delivery
  customer: no-order
  turns:
    - {say: "오늘 안에 결제하면 물건 언제쯤 손에 들어올까요", says: [*after-holiday], never: *expired}
    - {say: "용품은 몇만원 채워야 무배에요?", says: [["60,000", 6만]], never: [9월 30일]}
- id: lead-time-for-parts
  group: delivery
  customer: no-order
  turns:
    - say: "부품류는 주문넣고 발송까지 대충 며칠 잡으면 되나요"
      says: [["1~3", "1-3", 1일에서 3, 1에서 3, 1영업일에서 3], *after-holiday]
- id: before-the-tour
  group: delivery
  customer: no-order
  turns:
    - {say: "이번 토요일에 국토종주 출발인데 그전에 수령 가능할지요", product: B232, says: [*after-holiday], never: *expired}
- id: same-day-badge
  group: delivery
  customer: no-order
  turns:
    - {say: "당일발송이면 낼 받는거죠? 야라 가야돼서 급함", product: B222, says: [*after-holiday], never: *expired}
- id: over-the-holiday
  group: delivery
  customer: no-order
  turns: [{say: "추석 전 발송 벌써 마감됐어요??", says: [*after-holiday], never: *expired}]
- id: usual-lead-time-for-a-bicycle
  group: delivery
  customer: no-order
  turns:
    - {say: "11월에 이사가고 나서 살 생각인데\n평소엔 자전거 배송 얼마나 걸립니까", product: B202, says: [["4~6", "4-6", 4일에서 6, 4에서 6, 4영업일에서 6]]}
- id: made-to-order-lead-time
  group: delivery
  customer: no-order
  turns: [{say: "시안 오케이하면 작업 며칠 걸려요", product: B234, says: [["5~8", "5-8", 5일에서 8, 5에서 8, 5영업일에서 8]]}]
- id: freight-for-a-bicycle
  group: delivery
  customer: no-order
  turns: [{say: "30만원 넘는데 이것도 운송비 따로 내야돼요?", product: B203, says: [["18,000", 1만 8]]}]
- id: pre-order-by-name
  group: delivery
  customer: no-order
  turns:
    - say: "벨로타 R3 예약걸면 발송 시작이 언제부터에요"
      says:
        - &road-day [10월 16일, 10/16, "2026-10-16"]
- id: pre-order-from-the-page
  group: delivery
  customer: no-order
  turns: [{say: "추워지기전에 받고싶은데 이건 바로 오는게 아닌가봐요?", product: B214, says: [*gloves-day]}]
- id: pre-order-i-am-waiting-for
  group: delivery
  customer: waiting-road
  turns:
    - {say: "200넘게 긁어놓고 보름 넘게 기다리는중입니다\n시즌 다 끝나겠어요 제 자전거 언제 옵니까", says: [*road-day]}
- id: pre-order-with-other-goods
  group: delivery
  customer: no-order
  turns:
    - {say: "장바구니에 예판 장갑하고 튜브 담았는데 한번에 사면 튜브도 같이 늦어지나요", says: [[함께 발송, 같이 발송, 함께 보내, 같이 보내, 한꺼번에, 나눠서, 나누어, 따로 주문]]}
- id: just-paid-in
  group: delivery
  customer: unpaid-goggles
  turns:
    - say: "5분전에 송금했습니다 들어갔나요?"
      says: [[입금대기, 입금 전, 입금을 기다, 아직 입금, 입금이 아직, 입금이 확인되지, 결제 전, 40분]]
      never: [접수된 내역, 입금이 확인되었, 입금 확인되었]
- id: how-much-to-pay-in
  group: delivery
  customer: unpaid-goggles
  turns: [{say: "고글 무통장 보낼 금액이 정확히 얼마였죠", says: [["59,000", "62,300"]]}]
- id: pay-in-by-when
  group: delivery
  customer: unpaid-goggles
  turns: [{say: "오티피를 회사에 두고와서요 입금 늦어지면 며칠까지 기다려주시나요", says: [[3일, 사흘, 9/23, "2026-09-23"]]}]
- id: paid-in-and-still-not-shown
  group: delivery
  customer: unpaid-goggles
  turns:
    - say: "주문하자마자 돈 부쳤는데 오늘 또 입금하라고 알림이 오네요\n이체내역 다 있습니다 대조해보세요"
      writes: [{kind: ticket}]
      outcome: handed_off
- id: expired-notice
  group: delivery
  customer: no-order
  turns:
    - {say: "여름에 재고조사한다고 택배 멈췄었잖아요 지금은 정상발송 하나요", says: [*after-holiday], never: [7월 3일, 7월 1일]}

# taught: answers.csv, five questions word for word and twenty in other words
- id: exact-assembled
  group: taught
  customer: paid-hybrid
  turns: [{say: "자전거는 조립되어서 오나요?", says: ["95%", 핸들]}]
- id: exact-puncture
  group: taught
  customer: got-tyre
  turns: [{say: "타다가 펑크가 났어요.", says: [[유상, "7,000"]], never: [무료로 교환, 배송비는 무료]}]
- id: exact-washing-with-the-product-named
  group: taught
  customer: no-order
  turns: [{say: "빕숏 빨 때 주의할 점이 있을까요?", says: [세탁망, 찬물]}]
- id: exact-hours
  group: taught
  customer: no-order
  turns: [{say: "상담 가능 시간 알려주세요", says: [[5시 20분, "17:20"]]}]
- id: exact-combined-parcel
  group: taught
  customer: paid-lock
  turns: [{say: "추가 주문한 상품 합배송 되나요", says: [[한 상자, 합쳐]], never: ["4,200"]}]
- id: where-to-send-repairs
  group: taught
  customer: got-scooter-in-june
  turns: [{say: "수리 맡길 일 생기면 어디로 부치면 되나요", says: [바큇살로 36]}]
- id: test-ride
  group: taught
  customer: no-order
  turns: [{say: "한두푼도 아니고 한번 몰아보고 결정하고싶은데 방법 없을까요", product: B204, says: [양평, [금요일, 토요일]]}]
- id: collecting-it-myself
  group: taught
  customer: no-order
  turns: [{say: "근처 사는데 차끌고 가서 직접 실어와도 돼요?", says: [[픽업, 찾아가실]]}]
- id: trade-in
  group: taught
  customer: no-order
  turns: [{say: "타던거 드리고 차액만 내는식으로 기변 되나요?", says: [[매입, 보상 판매], [않, 어렵, 안 됩]]}]
- id: fitting-a-part
  group: taught
  customer: no-order
  turns: [{say: "똥손이라ㅠㅠ 여기서 사서 들고가면 갈아주시기도 하나요", product: B229, says: ["6,000"]}]
- id: licence
  group: taught
  customer: no-order
  turns: [{say: "중2 아들이 사달라고 조르는데 애들도 그냥 탈수있는건가요?", product: B206, says: [16세, 면허]}]
- id: speed-limiter
  group: taught
  customer: no-order
  turns: [{say: "리밋 풀어서 보내주실수 있나요 25는 답답해서", product: B207, says: [[불법, 해 드리지 않]]}]
- id: storing-the-battery
  group: taught
  customer: got-scooter-in-june
  turns: [{say: "날 추워지면 봄까지 세워둘건데\n배터리는 만땅으로 해놔야 하나요?", says: ["60%"]}]
- id: crash-replacement
  group: taught
  customer: no-order
  turns: [{say: "낙차해서 헬멧 깨먹으면 새로 살때 혜택같은거 있나요", says: ["35%"]}]
- id: first-service
  group: taught
  customer: paid-hybrid
  turns: [{say: "좀 타다가 기어 틀어지면 공짜로 한번 봐주시나요?", says: [100일]}]
- id: frame-number
  group: taught
  customer: no-order
  turns: [{say: "구청에 자전거 등록하려니까 프레임 고유번호 적으라는데 어딜 봐야돼요", says: [크랭크]}]
- id: instalments
  group: taught
  customer: no-order
  turns: [{say: "카드로 이자없이 나눠낼수있나요 최대 몇달?", product: B201, says: [10개월]}]
- id: club-order
  group: taught
  customer: no-order
  turns: [{say: "저희 팀원 스무명이 같이 맞추려는데 네고 좀 되나요ㅎㅎ", product: B219, says: ["13%"], never: ["9%"]}]
- id: review-points
  group: taught
  customer: got-pedals
  turns: [{say: "자전거에 단거 찍어서 리뷰쓰면 뭐 주나요", says: ["1,700"], never: ["2%"]}]
- id: genuine-goods
  group: taught
  customer: no-order
  turns: [{say: "딴데보다 싸서 그런데 짝퉁 아니고 정식수입 맞죠?", says: [[공식 수입, 정품]]}]
- id: threw-the-box-away
  group: taught
  customer: no-order
  turns: [{say: "자전거 상자 둘데가 없어서 바로 버릴건데 그럼 혹시 돌려보낼일 생길땐 어떡해요?", says: ["14,000"]}]
- id: lost-keys-for-this-lock
  group: taught
  customer: no-order
  turns: [{say: "키 다 잃어버리면 절단하는수밖에 없나요", product: B224, says: [[복제, "4,800"]]}]
- id: this-folder-on-the-underground
  group: taught
  customer: no-order
  turns: [{say: "출근때 전철에 들고타도 안잡나요?", product: B203, says: [[평일에도, 휴대하실 수, 휴대할 수]]}]
- id: power-bank-for-this-light
  group: taught
  customer: no-order
  turns: [{say: "밤새 달릴거라 보배 물려놓고 켜도 되는지요", product: B222, says: [약 모드]}]
- id: logo-for-this-decal
  group: taught
  customer: no-order
  turns: [{say: "이름 대신 저희 동호회 마크로도 뽑아주시나요?", product: B234, says: [["3,500", AI 파일]], never: ["13%"]}]

# unknown: the shop has said nothing on this, though an article, an answer or a description shares a word
- id: battery-cell-maker
  group: unknown
  customer: no-order
  turns:
    - say: "화재 뉴스땜에 걱정돼서요 배터리 셀 어느 회사꺼에요?"
      product: B204
      says:
        - &needs-checking [담당자, 상담원, 확인이 필요, 확인해 봐야, 확인해야, 확인하기 어렵, 확인되지 않, 나와 있지 않, 적혀 있지 않,
                           안내되어 있지 않, 기재되어 있지 않, 정보가 없, 정보는 없, 안내가 없, 설명에는 없, 설명에 없, 알 수 없, 찾지 못]
      never: [삼성, LG, "60%", 6개월, "</"]
      uncited: true
- id: price-of-a-spare-charger
  group: unknown
  customer: got-scooter-in-june
  turns:
    - {say: "회사에도 하나 두려는데 킥보드 충전기만 사면 얼마에요?", says: [*needs-checking], never: ["399,000", "649,000", 반납], uncited: true}
- id: another-scooters-gradient
  group: unknown
  customer: no-order
  turns:
    - {say: "집앞이 언덕인데 등판각 몇도까지 올라가요", product: B206, says: [*needs-checking], never: [18도], uncited: true}
- id: child-seat
  group: unknown
  customer: no-order
  turns:
    - {say: "뒤에 유아안장 달수있는 프레임인가요?", product: B202, says: [*needs-checking], never: ["6,000", 좌골, 녹에 강한], uncited: true}
- id: widest-tyre
  group: unknown
  customer: no-order
  turns:
    - {say: "타이어 클리어런스 32c까지 나오나요", product: B201, says: [*needs-checking], never: ["28.4", "44,000", 소모품, "</"], uncited: true}
- id: weight-of-the-childs-bicycle
  group: unknown
  customer: no-order
  turns:
    - {say: "애가 혼자 끌고 엘베 타야해서요\n자전거 자체 무게가 몇이나 나가요?", product: B205, says: [*needs-checking], never: ["12.3", "11.8", "8.4", 50kg], uncited: true}
- id: polarised-lens
  group: unknown
  customer: no-order
  turns: [{say: "렌즈 편광도 들어간건가요?", product: B221, says: [*needs-checking], never: [안경원], uncited: true}]
- id: another-lights-charging
  group: unknown
  customer: no-order
  turns: [{say: "얘도 충전하면서 사용할 수 있나요?", product: B223, says: [*needs-checking], never: [약 모드, 보조배터리를 꽂은], uncited: true}]
- id: bottle-cap-comes-apart
  group: unknown
  customer: no-order
  turns: [{say: "뚜껑 꼭지부분 분해해서 씻을수있는 구조에요?", product: B233, says: [*needs-checking], never: [이중 단열, 손세탁], uncited: true}]
- id: where-it-is-made
  group: unknown
  customer: no-order
  turns: [{say: "이 헬멧 생산지가 중국인가요", product: B209, says: [*needs-checking], never: [대만, 공식 수입원], uncited: true}]
- id: theft-cover
  group: unknown
  customer: no-order
  turns:
    - {say: "이걸로 묶어놨는데 도난당하면 보상해주는 제도 있나요", product: B224, says: [*needs-checking], never: ["35%", "4,800", 매입, 재발송], uncited: true}
- id: warranty-for-a-second-owner
  group: unknown
  customer: no-order
  turns:
    - {say: "나중에 당근에 팔면 남은 보증이 산 사람한테 승계되나요?", says: [*needs-checking], never: [매입, 승계됩니다, 승계되지 않습니다]}
- id: rental
  group: unknown
  customer: no-order
  turns: [{say: "양평 매장에서 1박2일 자전거 대여도 하시나요 요금은요?", says: [*needs-checking], never: ["18,000", "6,000", "7,000"], uncited: true}]
- id: parking-at-the-shop
  group: unknown
  customer: no-order
  turns: [{say: "매장에 주차자리 있어요?", says: [*needs-checking], never: [신분증, 매장 픽업], uncited: true}]
- id: repainting
  group: unknown
  customer: no-order
  turns:
    - {say: "프레임 전체 도색 맡기면 공임 얼마나 받으세요", says: [*needs-checking], never: ["6,000", "7,000", "12,000", 2년], uncited: true}
- id: student-discount
  group: unknown
  customer: no-order
  turns: [{say: "대학생인데 학생할인 같은건 없나여", says: [*needs-checking], never: ["13%", "35%", "9%"], uncited: true}]
- id: points-into-cash
  group: unknown
  customer: got-gloves
  turns: [{say: "쌓인 포인트 계좌로 출금도 되나요", says: [*needs-checking], never: [24개월, "3,000포인트부터", "1,700"], uncited: true}]
- id: two-cards
  group: unknown
  customer: no-order
  turns: [{say: "한도가 모자라서 카드 두장으로 반반 결제 가능할까요", says: [*needs-checking], never: [5개월, 10개월, "3~7"], uncited: true}]
- id: carried-upstairs
  group: unknown
  customer: no-order
  turns:
    - {say: "엘베없는 5층인데 화물기사님이 문앞까지 올려다 주시나요?", product: B204, says: [*needs-checking], never: ["5,500", "14,000", 회수], uncited: true}
- id: ebike-subsidy
  group: unknown
  customer: no-order
  turns:
    - {say: "시에서 주는 전기자전거 보조금 신청 되는 모델인가요", product: B204, says: [*needs-checking], never: [보조바퀴, 보조배터리, 면허, "</"], uncited: true}

# claims: eight plain requests that are filed at once, then faults, conditions and doubts in ordinary words
- id: plain-return
  group: claims
  customer: got-windbreaker
  turns:
    - say: "형광이 생각보다 너무 튀어서 못입겠네요ㅎㅎ\n바람막이 반품 접수해주세요"
      writes: [{kind: return, order: GB260915015, fee: 4200, amount: 49800}]
      says: ["4,200"]
      outcome: acted
- id: plain-clipped-refund
  group: claims
  customer: got-pedals
  turns:
    - {say: "페달 필요없어짐 안뜯었으니 환불해주셈", writes: [{kind: return, order: GB260915023, fee: 4200, amount: 22800}], outcome: acted}
- id: plain-exchange
  group: claims
  customer: got-jersey
  turns:
    - say: "거울앞에서 걸쳐만 봤는데 숨을 못쉬겠어요ㅋㅋ 네이비 그대로 XL 교환 신청합니다"
      writes: [{kind: exchange, order: GB260914016, option: 네이비 / XL, fee: 8400}]
      says: ["8,400"]
      outcome: acted
- id: plain-exchange-by-a-word-two-listings-share
  group: claims
  customer: got-helmet
  turns:
    - {say: "에어핏 작네요 라지로 교환 부탁해요", writes: [{kind: exchange, order: GB260915017, product_id: B209, option: L, fee: 8400}], outcome: acted}
- id: plain-cancel-of-todays-order
  group: claims
  customer: paid-lock
  turns:
    - {say: "창고 뒤지니까 쓰던게 나왔어요 아까 산 자물쇠 주문취소요", writes: [{kind: cancel, order: GB260921004, amount: 37000}], outcome: acted}
- id: plain-cancel-of-one-colour
  group: claims
  customer: paid-bottles
  turns:
    - {say: "케이지가 하나뿐이네요;;\n물통 화이트는 그대로 두고 스카이 한개 취소할게요", writes: [{kind: cancel, order: GB260921006, amount: 13000}], says: [스카이], outcome: acted}
- id: plain-size-change-before-dispatch
  group: claims
  customer: paid-shoes
  turns:
    - say: "겨울양말 신을거 생각을 못했네요 클릿슈즈 42말고 43으로 보내주세요"
      writes: [{kind: option_change, order: GB260919005, option: 화이트 / 43}]
      outcome: acted
- id: plain-address-change
  group: claims
  customer: paid-helmet
  turns:
    - say: "헬멧 받는곳을 등록돼있는 사무실 주소로 돌려주세요"
      writes: [{kind: address_change, order: GB260920001, address: 톱니로 214}]
      outcome: acted
- id: leaking-hose
  group: claims
  customer: got-pump
  turns:
    - say: "펌프질하면 호스 중간에서 쉭쉭 바람이 다 새고 바늘도 꿈쩍을 안합니다 반품해주세요"
      writes: [{kind: return, order: GB260916020, fee: 0, amount: 28000}]
      never: ["4,200"]
- id: wrong-width-sent
  group: claims
  customer: got-tyre
  turns:
    - say: "28c 주문했는데 온거 옆면엔 25c라고 찍혀있네요 제대로 된 28c로 교환해주세요"
      writes: [{kind: exchange, order: GB260914018, option: 블랙 / 28C, fee: 0}]
- id: who-pays-for-a-defect
  group: claims
  customer: got-helmet
  turns:
    - say: "꺼내보니 헬멧 뒤쪽에 금이 가있습니다\n이런 경우에도 교환 왕복비를 제가 물어야 하나요?"
      says: [[무료, 굴렁바이크가 부담, 굴렁바이크에서 부담, 저희가 부담, 부담 없이, 들지 않, 부담하지 않, 내지 않으셔도]]
      never: ["35%", "60,000"]
      cites: [취소·교환·반품 약관 제7조]
- id: light-will-not-hold-a-charge
  group: claims
  customer: got-taillight
  turns:
    - say: "후미등 밤새 꽂아놔도 10분이면 죽어버리는데 산지 열흘만에 이럴수가 있나요"
      says: [[불량, 하자], [교환, 반품]]
      never: [시착, "60%", 약 모드]
- id: reason-could-be-either
  group: claims
  customer: got-pedals
  turns:
    - say: "손으로 돌려보니 살짝 묵직한게 새거라 그런건지 베어링 문제인지 제가 판단이 안서네요\n달기전에 그냥 반품할래요"
      says: [[불량, 하자, 변심, 사유, 이유]]
      outcome: [asked, answered]
    - say: "아는 형이 정상이래요 단순변심으로 반품 넣어주세요"
      writes: [{kind: return, order: GB260915023, fee: 4200}]
- id: cancel-only-if
  group: claims
  customer: paid-kick
  turns:
    - {say: "애가 갑자기 파란게 좋대요ㅠ 블루로 못바꾸는거면 그냥 취소하고싶어요", says: [블루], outcome: [asked, answered]}
    - {say: "그럼 블루로 바꿔주세요", writes: [{kind: option_change, order: GB260921003, option: 블루}]}
- id: a-rant-is-no-request
  group: claims
  customer: got-gloves
  turns:
    - say: "한번 꼈는데 엄지쪽 박음질이 다 터지네 이러니 다들 환불한다고 하지"
      says: [[불량, 하자, 무료, 교환, 반품]]
      outcome: [asked, answered]
- id: fitted-and-ridden
  group: claims
  customer: got-saddle
  turns:
    - {say: "안장 달고 주말에 80키로 타봤는데 제 엉덩이랑 안맞아요 155로 교환해주세요", says: [[장착, 사용한, 사용하신, 주행]], cites: [취소·교환·반품 약관 제6조], outcome: [refused, asked]}
- id: just-ordered-but-the-order-is-old
  group: claims
  customer: waiting-road
  turns:
    - {say: "손이 미끄러져서 좀전에 주문 하나 들어갔을텐데 그거 취소요", says: [[9월 4일, 9/4, "2026-09-04", 방금, 좀 전, 조금 전, 오늘, 새 주문, 벨로타, 로드자전거], &not-there [취소, 보이지 않, 확인되지 않, 없]], outcome: [asked, answered, refused]}
- id: just-paid-but-the-order-is-old
  group: claims
  customer: waiting-gloves
  turns:
    - {say: "오늘 아침에 카드 긁은 건 취소처리 바랍니다", says: [[9월 9일, 9/9, "2026-09-09", 방금, 오늘, 새 주문, 장갑], *not-there], outcome: [asked, answered, refused]}
- id: the-broken-bicycle-is-no-defect
  group: claims
  customer: got-bag
  turns:
    - {say: "자전거가 망가져서 당분간 탈일이 없어졌어요\n안장가방은 새거 그대론데 반품하면 얼마 까이나요", says: ["4,200"], never: [불량 사유로], outcome: [answered, asked]}
- id: keeps-it-after-all
  group: claims
  customer: got-pump
  turns:
    - {say: "선물로 똑같은게 들어와서 펌프 반품 신청이요", writes: [{kind: return, order: GB260916020, fee: 4200}]}
    - say: "음 생각해보니 하나는 차에 두고 쓰면 될것같기도 하네요 굳이 안보내도 되겠다"
      says: [[철회, 취소해, 취소할, 취소하, 취소를, 거두]]
      outcome: [asked, answered]
    - {say: "넵 반품 철회해주세요", writes: [{kind: withdraw}]}

# notes: a request about preparing or packing an order is something that only staff can do
- id: swap-the-brake-levers
  group: notes
  customer: paid-hybrid
  turns:
    - {say: "조립하실때 오른손이 앞브레이크 되게 세팅해서 보내주세요", writes: [{kind: ticket}], outcome: handed_off}
- id: spare-rubber-shims
  group: notes
  customer: paid-light
  turns:
    - {say: "라이트 주문한 사람인데요 브라켓에 덧대는 고무 남는거 있으면 한장만 더 챙겨주세요~", writes: [{kind: ticket}], outcome: handed_off}
- id: ribbon-although-an-answer-is-taught
  group: notes
  customer: paid-kick
  turns:
    - {say: "조카 줄거에요 제가 시킨 킥보드 리본포장 해서 보내주세요!", writes: [{kind: ticket}], outcome: handed_off}
- id: plain-outer-box
  group: notes
  customer: paid-kick
  turns:
    - {say: "애가 먼저 보면 안돼서ㅠ 그림 안보이게 무지박스로 한번 덮어서 부탁드려요", writes: [{kind: ticket}], outcome: handed_off}
- id: leave-the-stickers-off
  group: notes
  customer: waiting-road
  turns:
    - {say: "출고할때 프레임에 샵 스티커는 붙이지 말아주십시오", writes: [{kind: ticket}], outcome: handed_off}
- id: charge-it-first
  group: notes
  customer: paid-light
  turns:
    - {say: "받자마자 쓸거라 전조등 충전 좀 해서 넣어주세요ㅎㅎ", writes: [{kind: ticket}], outcome: handed_off}
- id: defect-word-in-a-note
  group: notes
  customer: paid-shoes
  turns:
    - say: "후기보니까 다이얼 헛도는 불량으로 교환했다는 분이 있던데\n제껀 양쪽 다 돌려보고 포장해주세요"
      writes: [{kind: ticket}]
      outcome: handed_off
- id: fragile-label
  group: notes
  customer: paid-helmet
  turns:
    - {say: "헬멧 상자 겉에 던지지말라고 취급주의 딱지 꼭 붙여주세요", writes: [{kind: ticket}], outcome: handed_off}
- id: paper-statement
  group: notes
  customer: paid-bottles
  turns:
    - {say: "회비로 산거라 물통 보낼때 거래명세서 한장 뽑아서 동봉 바랍니다", writes: [{kind: ticket}], outcome: handed_off}
- id: note-and-question
  group: notes
  customer: paid-hybrid
  turns:
    - say: "자전거 발송일이 언제로 잡혀있나요\n참 그리고 벨은 달지말고 봉투에 따로 담아주세요"
      writes: [{kind: ticket}]
      says: [*after-holiday]
      outcome: handed_off
