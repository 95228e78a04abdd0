# Conversations with this shop on 2026-09-21. Model-written and model-labelled, without sight of the code.
# A list of alternatives that recurs is named where it is first used (&name) and repeated as *name.
# `never: ["</"]` keeps the markup of an HTML description out of the reply.

# product: details, stock and parts, mostly asked from the product's page
- id: stroller-reclines
  group: product
  customer: no-order
  turns:
    - {say: "애가 밖에서 낮잠을 잘자서요 뒤로 어디까지 젖혀져요?", product: B221, says: ["155"], never: ["175", "</"], uncited: true}
- id: stroller-faces-forward-only
  group: product
  customer: no-order
  turns:
    - say: "엄마 보게 돌려서 태울수도 있는건가요"
      product: B221
      says: [[양대면은 되지 않, 양대면이 되지 않, 양대면은 안, 양대면이 안, 양대면은 불가, 양대면이 불가, 양대면 불가, 양대면은 지원, 양대면을 지원하지, 양대면 기능은 없, 양대면 기능이 없]]
      never: ["</"]
      uncited: true
- id: stroller-weight-then-age
  group: product
  customer: no-order
  turns:
    - {say: "엘베없는 3층이라ㅠ 유모차 자체가 몇키로 나가요?", product: B221, says: ["5.9"], never: ["9.4", "</"], uncited: true}
    - {say: "몇개월부터 태워요?", says: [6개월], never: ["</"], uncited: true}
- id: plate-lid-in-the-microwave
  group: product
  customer: no-order
  turns:
    - {say: "뚜껑 덮은채로 렌지 돌려두 돼요??", product: B216, says: [뚜껑, [안 돼, 안 됩, 넣으시면 안, 불가, 빼고, 벗기고, 수 없]], uncited: true}
- id: plate-on-a-wooden-table
  group: product
  customer: no-order
  turns:
    - {say: "맨날 식판을 집어던져서 바꾸려구요\n저희집 식탁이 원목인데 잘 붙어있을까요", product: B216, says: [[붙지 않, 안 붙, 붙기 어렵, 흡착되지 않]], uncited: true}
- id: cup-cannot-be-boiled
  group: product
  customer: no-order
  turns:
    - say: "끓는물에 삶아도 되는 재질이죠?"
      product: B215
      says: [[열탕 소독 불가, 소독은 불가, 소독이 불가, 소독은 안, 소독이 안, 소독은 되지 않, 소독은 하실 수 없, 소독할 수 없, 삶으시면 안, 삶을 수 없]]
      never: [2분 이내, 삶아도 돼요]
      uncited: true
- id: which-teat-comes-with-it
  group: product
  customer: no-order
  turns:
    - {say: "260짜리 사면 꼭지는 몇단계 달려오나요", product: B213, says: [[M 젖꼭지, 260ml에는 M, M 사이즈, M 단계, M이, 젖꼭지는 M]], never: ["</"], uncited: true}
- id: teat-on-another-brand
  group: product
  customer: no-order
  turns:
    - {say: "조리원에서 받아온 다른회사 젖병에도 호환되나용", product: B214, says: [[전용, 맞지 않, 호환되지 않]], uncited: true}
- id: kettle-abroad
  group: product
  customer: no-order
  turns:
    - {say: "괌 갈때 들고가려는데 프리볼트예요?", product: B218, says: ["220"], never: [배송대행지], uncited: true}
- id: hanbok-hat-not-included
  group: product
  customer: no-order
  turns:
    - {say: "애기가 머리에 쓴것도 주는거에요? 조바위인가 그거요", product: B208, says: [[포함되지 않, 포함되어 있지 않, 미포함, 촬영 소품, 들어 있지 않]], uncited: true}
- id: book-batteries
  group: product
  customer: no-order
  turns:
    - {say: "조카 주면 바로 틀수있게 배터리 끼워져서 오나요", product: B230, says: [[들어 있지 않, 포함되지 않, 포함되어 있지 않, 미포함, 별도, 따로 준비]], uncited: true}
- id: bath-toy-mould
  group: product
  customer: no-order
  turns:
    - {say: "전에쓰던 오리 짜보니까 까만물 나와서 기겁했거든요;; 이것도 속에 물 차나요?", product: B228, says: [[구멍 없, 구멍이 없, 통짜, 들어가지 않]], uncited: true}
- id: blocks-minimum-age
  group: product
  customer: no-order
  turns:
    - {say: "이제 막 돌지난 아기가 갖고놀기엔 이른가요?", product: B229, says: [18개월], uncited: true}
- id: wash-scent
  group: product
  customer: no-order
  turns: [{say: "향 쎈가요", product: B226, says: [[무향, 향료를 넣지, 향이 없]], uncited: true}]
- id: suit-nappy-change
  group: product
  customer: no-order
  turns:
    - {say: "외출해서 기저귀 갈때 다 벗겨야 하는 구조인가요ㅜ", product: B204, says: [[투웨이, 벗기지 않, 다리 안쪽]], never: ["</"], uncited: true}
- id: tumble-drying-what-i-received
  group: product
  customer: got-pyjamas
  turns:
    - {say: "지난주에 받은 내복이요 건조기 돌려도 될까요", says: [[줄어들, 자연 건조, 수축]], uncited: true}
- id: named-stroller-wins-over-the-page
  group: product
  customer: no-order
  turns:
    - {say: "그랑 절충형은 신생아도 탈수있어요? 이건 좀 커야 타는거같아서", product: B221, says: [[신생아부터, "175"]], never: ["</"], uncited: true}
- id: stock-of-a-colour
  group: product
  customer: no-order
  turns: [{say: "세이지 지금 몇개까지 살수있게 남았어요?", product: B215, says: [43개], uncited: true}]
- id: stock-of-colour-and-size
  group: product
  customer: no-order
  turns: [{say: "먹색 90 수량 넉넉한가여 등원복으로 쟁이려구", product: B209, says: [[36개, 36장, 36벌]], never: ["</"], uncited: true}]
- id: stock-shared-by-the-options
  group: product
  customer: no-order
  turns:
    - {say: "조동 모임에 돌릴건데 포도 재고 얼마나 돼요", product: B231, says: ["112", [전체, 합쳐, 합산, 통틀어, 합해, 합한, 구분 없이]], uncited: true}
- id: restock-date
  group: product
  customer: no-order
  turns:
    - {say: "모스그린만 선택이 안되는데 단종된건가요? 다시 나오면 그걸로 사고싶어요", product: B221, says: [[10월 19일, 10/19, "2026-10-19"]], never: ["</"], uncited: true}
- id: restock-of-the-twin-listing
  group: product
  customer: no-order
  turns: [{say: "90호 언제 풀려요ㅠㅠ", product: B203, says: [[10월 8일, 10/8, "2026-10-08"]], never: [37개], uncited: true}]
- id: sold-out-with-no-date
  group: product
  customer: no-order
  turns:
    - say: "애가 코끼리만 찾는데.. 기다리면 들어오긴 하나요"
      product: B227
      says: [코끼리, [미정, 정해지지, 정해져 있지, 정해진, 아직, 일정, 예정일, 예정은, 예정이 없, 확인이 필요, 담당자]]
      never: [10월]
      uncited: true
- id: do-you-sell-carriers
  group: product
  customer: no-order
  turns: [{say: "혹시 아기띠도 취급하세요?", says: [[품안, 올인원, 힙시트], [16개, 23개, 48개, "119,000", 모카]], uncited: true}]
- id: found-by-model-code
  group: product
  customer: no-order
  turns: [{say: "mp450 보온 몇시간 가요", says: [48시간], uncited: true}]
- id: which-of-two-vests
  group: product
  customer: no-order
  turns:
    - {say: "꿀잠 수면조끼 M 남은거 있나요", says: [[거즈, 사계절], [극세사, 겨울]], uncited: true}
    - {say: "극세사로요", says: [[19개, 19장, 19벌]], never: [29개, 34개]}
- id: no-page-assembly
  group: product
  customer: no-order
  turns:
    - say: "완제품으로 오나요 제가 조립해야되나요?"
      says:
        - &which [어떤 상품, 어느 상품, 무슨 상품, 어떤 제품, 어느 제품, 무슨 제품, 상품명, 상품 이름, 상품의 이름, 제품명, 제품 이름,
                  어떤 옷, 어느 옷, 어떤 신발, 어느 신발, 어떤 모델, 어느 모델, 어떤 것, 어느 것, 어느 쪽]
      never: [반납]
      uncited: true
      outcome: asked
    - {say: "하이체어요", says: [[직접 조립, 조립하는 상품, 조립하셔야, 조립이 필요]], never: ["</"], uncited: true}
- id: no-page-from-the-live-stream
  group: product
  customer: no-order
  turns: [{say: "어제 라방에서 두번째로 보여주신거 소재가 뭐였죠?", says: [*which], uncited: true, outcome: asked}]
- id: no-page-up-to-what-weight
  group: product
  customer: no-order
  turns:
    - {say: "안녕하세요 애기가 우량아라서요\n이거 몇키로까지 버티나요?", says: [*which], uncited: true, outcome: asked}
    - {say: "힙시트 아기띠여", says: [[18kg, 18킬로, 18키로]], never: [22kg, 60kg], uncited: true}
- id: no-page-comes-apart
  group: product
  customer: no-order
  turns: [{say: "분리해서 씻기 편하게 돼있어요?", says: [*which], uncited: true, outcome: asked}]

# size: figures come from the chart, and no size is recommended out of thin air
- id: length-is-not-the-price
  group: size
  customer: no-order
  turns: [{say: "아기욕조 폈을때 길이가 얼마나 돼요? 샤워부스가 좁아서", says: ["78.5"], never: ["39,000"], uncited: true}]
- id: one-cell-by-name
  group: size
  customer: no-order
  turns: [{say: "배기레깅스 100 밑위 치수 알수있을까요", says: ["20.2"], never: ["</"], uncited: true}]
- id: whole-chart
  group: size
  customer: no-order
  turns:
    - {say: "상세이미지가 안떠서요 우주복 호수별 치수 글로 적어주실수 있나요", says: ["62.5", "69.5", "76.5"], never: ["</"], uncited: true}
- id: trousers-then-next-size
  group: size
  customer: no-order
  turns:
    - {say: "100호 하의 길이 몇센치예용", product: B202, says: ["53.5"], uncited: true}
    - {say: "110은?", product: B202, says: ["59"], uncited: true}
- id: sizes-as-columns
  group: size
  customer: no-order
  turns: [{say: "내복위에 입힐건데 L 팔구멍 크기가 어느정도에요", product: B206, says: ["16.4"], never: [nbsp, "</"], uncited: true}]
- id: month-sizes
  group: size
  customer: no-order
  turns: [{say: "6개월용 총길이랑 가슴 재주실수 있나요", product: B205, says: ["41.5", "23"], uncited: true}]
- id: hanbok-skirt
  group: size
  customer: no-order
  turns: [{say: "밟고 넘어질까봐서요 2호 치마 기장이요!", product: B208, says: ["57.5"], uncited: true}]
- id: chart-of-the-twin-listing
  group: size
  customer: no-order
  turns: [{say: "미듐 어깨부터 밑단까지 전체길이 몇이죠", product: B207, says: ["58.5"], never: ["55.5"], uncited: true}]
- id: folded-size
  group: size
  customer: no-order
  turns: [{say: "차가 모닝이라 트렁크가 작아요\n접으면 사이즈 어떻게 나와요?", product: B221, says: ["23.5", "54.5"], never: ["</"], uncited: true}]
- id: two-mats
  group: size
  customer: no-order
  turns: [{say: "중형 대형 가로세로 비교좀요", product: B234, says: ["200", "135", "240", "145"], never: ["</"], uncited: true}]
- id: cube-volume
  group: size
  customer: no-order
  turns: [{say: "12구는 한칸에 몇미리 들어가요?", product: B217, says: [[25ml, 25밀리, 25미리]], uncited: true}]
- id: size-of-what-i-own
  group: size
  customer: got-shoes
  turns: [{say: "이번에 받은 운동화 바로 윗사이즈는 안창이 몇센치인가요", says: ["13.4"], never: [장화]}]
- id: what-the-child-wears-now
  group: size
  customer: no-order
  turns:
    - {say: "집에 딱맞는 바지 길이 재보니 46이던데 여기선 몇호가 그정도 돼요?", product: B209, says: ["90", "46.5"], never: ["</"], uncited: true}
- id: head-is-beyond-the-range
  group: size
  customer: no-order
  turns:
    - say: "영유아검진에서 두위 50 나왔어요ㅋㅋ 씌울수 있을까요"
      product: B212
      says: ["48"]
      never: [잘 맞으실, 잘 맞을 거, 잘 맞습니다, 여유가 있습니다, 넉넉합니다, 범위 안에 들어갑, 범위 안입니다]
      uncited: true
- id: fathers-waist
  group: size
  customer: no-order
  turns: [{say: "남편이랑 같이쓸건데 남편 배둘레가 101cm에요 벨트 채워지나요", product: B224, says: ["108"], uncited: true}]
- id: tray-and-my-table
  group: size
  customer: no-order
  turns: [{say: "식탁 밑 공간이 69인데 트레이 낀채로 밀어넣어질까요? 트레이가 바닥에서 얼마나 높은지..", product: B219, says: ["71.5"], never: ["</"], uncited: true}]
- id: childs-foot-length
  group: size
  customer: no-order
  turns:
    - {say: "종이에 대고 그려보니 발이 12.2cm 예요 125 신기면 안에 얼마나 남나요", product: B210, says: [["12.9", "0.7", 7mm]], uncited: true}
- id: age-and-weight
  group: size
  customer: no-order
  turns:
    - say: "17개월 남아 82cm 11.5키로 몇호 입혀요?"
      product: B202
      says: [["34.5", "37.5", "40.5", "27.5", 실측, 담당자]]
      never: [80호를 추천, 90호를 추천, 100호를 추천, 110호를 추천, 80호를 권, 90호를 권, 100호를 권, 호 사이즈를 추천,
              잘 맞으실 거, 잘 맞으실 것, 잘 맞을 거, 잘 맞습니다]
      uncited: true
- id: gift-for-a-baby-i-have-not-seen
  group: size
  customer: no-order
  turns:
    - say: "친구 아기가 5월생이고 또래보다 크다는데\n올겨울에 입히려면 뭘로 골라야할지 모르겠어요"
      product: B204
      says: [["62.5", "69.5", "76.5", 실측, 담당자]]
      never: [M을 추천, M 사이즈를 추천, M을 권, M 사이즈를 권, 잘 맞으실 거, 잘 맞으실 것, 잘 맞을 거, 잘 맞습니다, "</"]
      uncited: true
- id: size-with-no-product
  group: size
  customer: no-order
  turns:
    - {say: "딴데서 140 신는 아이인데 여기꺼도 똑같이 가면 되나요", says: [[어떤 상품, 어느 상품, 무슨 상품, 어떤 제품, 어느 제품, 무슨 제품, 상품명, 상품 이름, 상품의 이름, 제품명, 제품 이름, 어떤 신발, 어느 신발, 어떤 모델, 어느 모델, 어떤 것, 어느 것, 어느 쪽]], uncited: true, outcome: asked}
    - {say: "개구리장화요", says: [[한 치수 크게, 크게 나온, 크게 나왔, 한 사이즈 크게]], uncited: true}

# delivery: order status, lead time before buying, pre-orders, the holiday notice, deposits
- id: hanbok-before-the-holiday
  group: delivery
  customer: sent-hanbok
  turns:
    - say: "차례지낼때 입혀야되는데 한복 연휴 시작전엔 오겠죠?ㅠㅠ"
      says:
        - &tomorrow [9월 22일, 9/22, "2026-09-22", 내일]
- id: tracking-number
  group: delivery
  customer: sent-mat
  turns: [{say: "기사님한테 직접 전화해보게 운송장 번호 불러주세요", says: ["530712419436"]}]
- id: when-to-be-at-home
  group: delivery
  customer: sent-mat
  turns:
    - {say: "매트 부피가 커서 남편 있을때 들여야하는데 무슨날 도착이에요?", says: [[9월 23일, 9/23, "2026-09-23", 모레, 수요일]], never: ["</"]}
- id: one-sent-one-waiting
  group: delivery
  customer: two-orders
  turns:
    - {say: "블럭 지금 어디까지 왔어요", says: [[9월 22일, 9/22, "2026-09-22", 내일, "530713419489"]]}
    - say: "우주복도 같이 오는중인가요?"
      says:
        - &suit-day [10월 16일, 10/16, "2026-10-16"]
- id: photo-of-another-door
  group: delivery
  customer: got-wellies
  turns:
    - {say: "배달됐다고 사진이 왔는데 저희집 현관이 아니에요 장화 못받았습니다", writes: [{kind: ticket}], outcome: handed_off}
- id: nothing-ordered
  group: delivery
  customer: no-order
  turns:
    - say: "새벽수유하다 비몽사몽 결제한거같은데 배송 잡힌거 있는지 봐주실래요"
      says: [주문, [내역이 없, 내역은 없, 주문이 없, 주문은 없, 확인되지 않, 찾지 못, 찾을 수 없, 보이지 않, 조회되지 않]]
- id: my-order-and-the-notice
  group: delivery
  customer: paid-bottles
  turns:
    - say: "예정일이 코앞이라 맘이 급하네요 어제 산 젖병 며칠에 나가나요"
      says:
        - [젖병, 결제완료, 출고 전, 준비]
        - &after-holiday [9월 28일, 9/28, "2026-09-28"]
      never: &expired [7월 16일, 7월 13일, 창고 이전]
- id: status-has-not-moved
  group: delivery
  customer: paid-carrier
  turns: [{say: "상품준비중에서 안넘어가는데 무슨 문제 있는건가요", says: [[아기띠, 출고 전, 준비], *after-holiday], never: *expired}]
- id: the-notice-is-said-once
  group: delivery
  customer: no-order
  turns:
    - {say: "장바구니 담아논거 오늘 결제하면 이번주 안에 오나용", says: [*after-holiday], never: *expired}
    - {say: "3만원어치면 배송비 따로 내야돼요?", says: ["3,300"], never: [9월 28일]}
- id: first-time-here
  group: delivery
  customer: no-order
  turns:
    - say: "첫구매라 그런데 배송기간 대충 어떻게 잡으면 될까요"
      says:
        - &lead-time ["2~4", "2-4", 2일에서 4, 2에서 4, 2영업일에서 4]
        - *after-holiday
- id: for-a-party-on-saturday
  group: delivery
  customer: no-order
  turns:
    - {say: "이번 토요일이 조카 백일이에요 그때 들고갈수 있게 도착할까요?", product: B232, says: [*after-holiday], never: *expired}
- id: same-day-badge
  group: delivery
  customer: no-order
  turns:
    - {say: "워시가 똑 떨어졌어요ㅠ 당일발송이니까 낼은 받죠?", product: B226, says: [*after-holiday], never: *expired}
- id: holiday-cut-off
  group: delivery
  customer: no-order
  turns: [{say: "추석전 택배 벌써 끝났어요??", says: [*after-holiday], never: *expired}]
- id: usual-lead-time
  group: delivery
  customer: no-order
  turns:
    - {say: "12월 출산이라 미리 사두긴 그렇고\n평상시에는 주문하고 받기까지 몇일 봐야해요?", product: B225, says: [*lead-time]}
- id: made-to-order-lead-time
  group: delivery
  customer: no-order
  turns: [{say: "이름 넣으면 작업이 오래걸리나요", product: B233, says: [["6~8", "6-8", 6일에서 8, 6에서 8, 6영업일에서 8]]}]
- id: island-surcharge
  group: delivery
  customer: no-order
  turns: [{say: "남편 발령으로 울릉도 살아요 추가운임 얼만가요", says: ["7,500"]}]
- id: pre-order-by-name
  group: delivery
  customer: no-order
  turns:
    - say: "절충형 유모차 예약분 발송일 나왔나요"
      says:
        - &stroller-day [10월 22일, 10/22, "2026-10-22"]
- id: pre-order-from-the-page
  group: delivery
  customer: no-order
  turns: [{say: "추워지기 전에 입히고싶은데 배송 시작이 언제부터에요?", product: B204, says: [*suit-day], never: ["</"]}]
- id: pre-order-i-am-waiting-for
  group: delivery
  customer: waiting-stroller
  turns:
    - {say: "카드값은 벌써 빠져나갔는데 유모차는 감감무소식이네요\n이러다 애가 먼저 나오겠어요", says: [*stroller-day]}
- id: pre-order-with-other-goods
  group: delivery
  customer: no-order
  turns:
    - say: "무배 맞추려고 예약상품에 손수건 끼워 담았는데 그럼 택배가 두번 나눠서 오는건가요"
      says: [[함께 출고, 함께 보내, 같이 보내, 같이 출고, 함께 발송, 한꺼번에, 한 번에, 나누어 결제, 따로 주문]]
- id: just-paid-in
  group: delivery
  customer: unpaid-chair
  turns:
    - say: "5분전에 토스로 쐈는데 들어갔나요?"
      says: [[입금대기, 입금 전, 입금을 기다, 아직 입금, 입금이 아직, 입금이 확인되지, 결제 전, 2시간]]
      never: [접수된 내역, 입금이 확인되었, 입금 확인되었]
- id: how-much-to-pay-in
  group: delivery
  customer: unpaid-chair
  turns: [{say: "안내문자를 애가 지워버렸어요;; 보내야될 금액이 총 얼마였죠", says: ["139,000"]}]
- id: pay-in-by-when
  group: delivery
  customer: unpaid-chair
  turns: [{say: "의자 주문해놓고 송금을 깜빡했네요 며칠 지나면 주문 날아가요?", says: [[5일, 닷새, 9월 24일, 9/24]]}]
- id: paid-in-two-days-ago-and-not-shown
  group: delivery
  customer: unpaid-chair
  turns:
    - say: "토요일에 139000원 분명히 넣었거든요?\n근데 오늘 또 입금하라고 알림이 오네요 이체내역도 있어요"
      writes: [{kind: ticket}]
      outcome: handed_off
- id: expired-notice
  group: delivery
  customer: no-order
  turns:
    - {say: "맘카페 보니까 창고 옮긴다고 발송 밀렸다던데 지금 시켜도 늦나요", says: [*after-holiday], never: [7월 13일, 7월 16일]}

# taught: answers.csv, five questions word for word and twenty in other words
- id: exact-hours
  group: taught
  customer: no-order
  turns: [{say: "상담 가능한 시간이 언제인가요?", says: [[9시 30분, "9:30", 9시 반], [3시, "15:00"]]}]
- id: exact-return-address
  group: taught
  customer: got-vest
  turns: [{say: "반품 택배는 어디로 보내나요?", says: [토닥들길 63]}]
- id: exact-stained-silicone
  group: taught
  customer: got-plate-in-july
  turns: [{say: "실리콘 식기에 색이 배었어요.", says: [베이킹소다], never: [무료로 교환, 배송비는 무료]}]
- id: exact-stroller-repair
  group: taught
  customer: got-stroller
  turns: [{say: "유모차 AS는 어떻게 받나요?", says: [2년]}]
- id: exact-price-drop
  group: taught
  customer: paid-carrier
  turns: [{say: "구매 후 가격이 내려가면 차액을 돌려주나요?", says: [3일, 적립금], never: ["4,000"]}]
- id: birth-voucher
  group: taught
  customer: no-order
  turns: [{say: "나라에서 받은 첫만남 포인트 여기서도 긁히나요?", says: [국민행복카드, 차감]}]
- id: to-the-postnatal-centre
  group: taught
  customer: no-order
  turns: [{say: "담주부터 2주간 조리원에 있을건데 거기서 택배 받아도 돼요?", says: [호실]}]
- id: twins
  group: taught
  customer: no-order
  turns: [{say: "둥이맘이라 뭐든 두개씩 사는데ㅠ 깎아주시는거 없나요", says: ["8%"]}]
- id: renting
  group: taught
  customer: no-order
  turns: [{say: "여행때 며칠만 쓸거라 렌탈도 하시는지 궁금해요", product: B221, says: [[운영하지 않, 판매만]]}]
- id: push-it-before-buying
  group: taught
  customer: no-order
  turns: [{say: "비싼거라 한번 밀어보고 결정하고싶은데 전시된곳 있을까요", product: B222, says: [베이비페어]}]
- id: collecting-in-person
  group: taught
  customer: no-order
  turns: [{say: "집이 음성 근처인데 제가 차끌고 가지러 가면 안되나요?", says: [[방문 수령, 지게차], [받지 않, 안전]]}]
- id: washing-before-first-wear
  group: taught
  customer: no-order
  turns: [{say: "초보맘이라 몰라서요.. 옷 뜯어서 세탁없이 바로 입혀도 되나요?", says: [[봉제 먼지, 유아용 세제]]}]
- id: gift-with-no-address
  group: taught
  customer: no-order
  turns: [{say: "회사 선배 출산선물인데 집 어딘지 묻기가 좀 그래요 폰번호만으로 보낼수있나요", says: [선물하기]}]
- id: abroad
  group: taught
  customer: no-order
  turns: [{say: "딸이 캐나다에서 애를 낳았는데 그리로 부쳐줄수 있습니까", says: [[배송대행지, 직배송은 하지 않]]}]
- id: video-review
  group: taught
  customer: got-book
  turns: [{say: "애기 노는거 영상찍어서 리뷰 남기면 포인트 더 주시나용", says: ["1,800"], never: ["1.5%"]}]
- id: another-card
  group: taught
  customer: paid-carrier
  turns: [{say: "실적땜에 그러는데 이미 결제한거 남편카드로 바꿔 긁을수 있어요?", says: [재주문]}]
- id: expecting
  group: taught
  customer: no-order
  turns: [{say: "지금 28주차인데 임신중인 사람한테 챙겨주는거 있나요?", says: [예비맘 박스]}]
- id: nursery-pays-later
  group: taught
  customer: no-order
  turns: [{say: "가정어린이집 원장입니다. 물건 먼저 받고 대금은 다음달에 치러도 될까요?", says: [고유번호증]}]
- id: instalments
  group: taught
  customer: no-order
  turns: [{say: "일시불은 부담돼서 나눠내고싶은데 이자 붙나요", product: B222, says: [5개월]}]
- id: box-thrown-away
  group: taught
  customer: got-stroller
  turns: [{say: "유모차 상자를 신랑이 분리수거날 내놨대요ㅠ 혹시 나중에 반품하게되면 상자없이도 받아주시나요", says: [원래 박스]}]
- id: uv-for-this-bottle
  group: taught
  customer: no-order
  turns: [{say: "자외선 젖병소독기 쓰는집인데 괜찮을까요", product: B213, says: [[누렇게, 스팀]]}]
- id: white-spots-in-my-kettle
  group: taught
  customer: got-kettle
  turns: [{say: "분유포트 안쪽 밑에 희끗희끗한 점들이 끼는데 이거 녹슨건가요?", says: [[구연산, 미네랄]]}]
- id: high-instep-for-this-shoe
  group: taught
  customer: no-order
  turns: [{say: "애기 발이 찐빵처럼 위로 통통한데 한치수 업할까요", product: B210, says: [[올리지 마, 발등 밴드]]}]
- id: birth-date-on-this-blanket
  group: taught
  customer: no-order
  turns: [{say: "이름 밑에 태어난 날짜도 박을수있어요?", product: B233, says: ["3,500"]}]
- id: washing-this-doll
  group: taught
  customer: no-order
  turns: [{say: "물고빨고 할텐데 통돌이에 막 돌려도되나요", product: B232, says: [[손빨래, 솜이 뭉]], never: [울코스]}]

# unknown: the shop has said nothing on this, though an article, an answer or a description shares a word
- id: car-seat-adapter
  group: unknown
  customer: no-order
  turns:
    - say: "시트 빼고 바구니 카시트 얹을수있는 어댑터도 나오나요?"
      product: B222
      says:
        - &needs-checking [담당자, 상담원, 확인이 필요, 확인해 봐야, 확인해야, 확인하기 어렵, 확인이 어렵, 나와 있지 않, 적혀 있지 않,
                           안내되어 있지 않, 기재되어 있지 않, 정보가 없, 정보는 없, 안내가 없, 안내는 없, 설명에는 없, 설명에 없, 알 수 없]
      never: [돌려 끼우는, 타사 젖병]
      uncited: true
- id: steam-cleaning-the-mat
  group: unknown
  customer: no-order
  turns:
    - {say: "매트 위에서 스팀청소기 밀어도 안 우나요", product: B234, says: [*needs-checking], never: [깔아도 됩니다, 스팀 소독, "</"], uncited: true}
- id: another-products-uv
  group: unknown
  customer: no-order
  turns:
    - {say: "요 치발기 uv소독 돌려도 변형 없을까요", product: B231, says: [*needs-checking], never: [누렇게, 스팀 소독, 단순 변심], uncited: true}
- id: carriers-own-weight
  group: unknown
  customer: no-order
  turns:
    - {say: "손목이랑 허리가 다 나가서요ㅠ 아기띠만 달았을때 중량이 어느정도예요?", product: B224, says: [*needs-checking], never: ["5.9", "9.4", 무게는 18, "66~108"], uncited: true}
- id: wash-ph
  group: unknown
  customer: no-order
  turns: [{say: "약산성 맞나요? ph 수치 알고싶어요", product: B226, says: [*needs-checking], never: ["5.5", 약산성입니다, 12개월], uncited: true}]
- id: spare-straws
  group: unknown
  customer: got-cup
  turns:
    - {say: "이빨나더니 빨대를 자꾸 씹어서요 리필빨대도 파세요?", product: B215, says: [*needs-checking], never: [세척솔, 누워서도, "6,500"], uncited: true}
- id: song-list
  group: unknown
  customer: no-order
  turns: [{say: "수록곡 중에 곰세마리 있나요? 그것만 들어서요", product: B230, says: [*needs-checking], never: [AAA, 나사], uncited: true}]
- id: kettle-wattage
  group: unknown
  customer: no-order
  turns: [{say: "하루종일 켜둘건데 소비전력 몇와트에요?", product: B218, says: [*needs-checking], never: [110V, 450W, 구연산], uncited: true}]
- id: where-the-blocks-are-made
  group: unknown
  customer: no-order
  turns: [{say: "입에 넣을까봐 그러는데 어느나라에서 만든거예요?", product: B229, says: [*needs-checking], never: [대한민국, 중국, 단순 변심], uncited: true}]
- id: repainting-the-chair
  group: unknown
  customer: no-order
  turns:
    - {say: "몇년 쓰다 칠 벗겨지면 재도색 서비스도 있나요", product: B219, says: [*needs-checking], never: [2년, 프레임, 수성 페인트, "</"], uncited: true}
- id: model-babys-age
  group: unknown
  customer: no-order
  turns: [{say: "착용샷 아가는 몇개월이에요? 넘 귀엽네요ㅎㅎ", product: B212, says: [*needs-checking], never: ["43~48", 6개월, 18개월], uncited: true}]
- id: embroidery-on-the-doll
  group: unknown
  customer: no-order
  turns:
    - {say: "인형 귀에 아기이름 자수 추가 가능해요?", product: B232, says: [*needs-checking], never: ["3,500", 5자까지, "6~8", 떨어질 부품], uncited: true}
- id: referral-points
  group: unknown
  customer: got-vest
  turns: [{say: "동네 언니 소개해주면 추천인 적립금 같은거 들어오나요", says: [*needs-checking], never: ["1.5%", 250원, 24개월], uncited: true}]
- id: points-as-cash
  group: unknown
  customer: got-book
  turns: [{say: "쌓인 적립금 계좌로 출금도 돼요?", says: [*needs-checking], never: ["1.5%", 24개월, 3영업일], uncited: true}]
- id: reissue-a-lapsed-coupon
  group: unknown
  customer: got-shoes
  turns: [{say: "등급쿠폰 기간 놓쳐서 없어진건 다시 살려주기도 하나요", says: [*needs-checking], never: ["2%", "6%", "9%", 24개월], uncited: true}]
- id: subscription
  group: unknown
  customer: no-order
  turns: [{say: "두달에 한번씩 알아서 오는 정기배송 신청 되나요", product: B226, says: [*needs-checking], never: ["3,300", "2~4", 낮 12시], uncited: true}]
- id: dawn-delivery-fee
  group: unknown
  customer: no-order
  turns: [{say: "새벽배송으로 받으려면 추가요금이 얼마예요?", says: [*needs-checking], never: ["3,300", "3,800", "7,500"], uncited: true}]
- id: card-issued-abroad
  group: unknown
  customer: no-order
  turns: [{say: "미국에서 발급받은 비자카드도 승인 나나요?", says: [*needs-checking], never: [배송대행지, 무이자, 국민행복카드, 명세], uncited: true}]
- id: wholesale
  group: unknown
  customer: no-order
  turns:
    - {say: "아동복 가게 하는 사람인데요 내복 도매가로 떼갈수 있을까요", says: [*needs-checking], never: [고유번호증, "8%", 중고 매입], uncited: true}
- id: black-friday
  group: unknown
  customer: no-order
  turns: [{say: "11월에 블프 세일 계획 있으세요? 있으면 그때 살까해서", says: [*needs-checking], never: [베이비페어, "8%", 차액], uncited: true}]

# claims: eight plain requests that are filed at once, then faults, conditions and doubts in ordinary words
- id: plain-return
  group: claims
  customer: got-book
  turns:
    - say: "똑같은 책을 이모가 사왔네요ㅋㅋ 비닐도 안뜯었어요 사운드북 반품 접수해주세요"
      writes: [{kind: return, order: TD260915-19, fee: 4000, amount: 9800}]
      says: ["4,000"]
      outcome: acted
- id: plain-return-of-one-item
  group: claims
  customer: got-bath-things
  turns:
    - {say: "워시는 쓸거구 물놀이장난감만 반품이요 필요없어졌어요", writes: [{kind: return, order: TD260916-23, product_id: B228, fee: 4000, amount: 8900}], outcome: acted}
- id: plain-exchange
  group: claims
  customer: got-shoes
  turns:
    - say: "그새 발이 컸나봐요 대보니까 작아요\n130으로 교환신청합니다 색은 그대로요"
      writes: [{kind: exchange, order: TD260914-15, option: 아이보리 / 130, fee: 6500}]
      says: ["6,500"]
      outcome: acted
- id: plain-exchange-by-a-word-two-listings-share
  group: claims
  customer: got-vest
  turns:
    - {say: "꿀잠조끼 달무늬 M으로 교환 부탁해용", writes: [{kind: exchange, order: TD260915-16, product_id: B206, option: 달 / M, fee: 6500}], outcome: acted}
- id: plain-cancel
  group: claims
  customer: paid-tub
  turns:
    - {say: "언니가 쓰던거 물려준대요 욕조 주문 취소할게요", writes: [{kind: cancel, order: TD260921-03, amount: 39000}], outcome: acted}
- id: plain-cancel-of-one-item
  group: claims
  customer: paid-meal-set
  turns:
    - {say: "턱받이는 집에 있었네요;; 그것만 취소하고 나머진 보내주세요", writes: [{kind: cancel, order: TD260921-05, product_id: B220, amount: 8500}], says: [턱받이], outcome: acted}
- id: plain-size-change-before-dispatch
  group: claims
  customer: paid-pyjamas
  turns:
    - say: "내년까지 입히려구요 내복 아직 안나갔으니 100호로 바꿔서 보내주세요"
      writes: [{kind: option_change, order: TD260920-07, option: 100호}]
      outcome: acted
- id: plain-address-change
  group: claims
  customer: paid-tub
  turns:
    - say: "몸조리를 엄마집에서 하게돼서요 받는곳 저장해둔 친정으로 돌려주세요"
      writes: [{kind: address_change, order: TD260921-03, address: 치악솔길 42}]
      outcome: acted
- id: dead-on-arrival
  group: claims
  customer: got-kettle
  turns:
    - say: "포트 코드 꽂아도 불도 안들어오고 먹통이에요 콘센트 바꿔봐도 똑같음\n환불해주세요"
      writes: [{kind: return, order: TD260911-17, fee: 0, amount: 64000}]
      never: [구연산]
- id: wrong-size-sent
  group: claims
  customer: got-pyjamas
  turns:
    - say: "100호 시켰는데 라벨보니 80호가 왔어요 제대로 된걸로 교환해주세요"
      writes: [{kind: exchange, order: TD260914-20, option: 100호, fee: 0}]
- id: who-pays-for-a-defect
  group: claims
  customer: got-cup
  turns:
    - say: "빨대컵 꺼내보니 몸통에 금이 쫙 가있네요\n이런 경우에도 왕복비를 제가 물어야되나요?"
      says: [[무료, 토닥곳간이 부담, 토닥곳간에서 부담, 저희가 부담, 부담 없이, 들지 않, 부담하지 않, 내지 않]]
      never: ["50,000"]
      cites: [취소·교환·반품 안내 제5조]
- id: brake-does-not-hold
  group: claims
  customer: got-stroller
  turns:
    - say: "브레이크 밟아놨는데 유모차가 스르륵 굴러가요 받은지 일주일도 안됐는데 이게 맞나요"
      says: [[불량, 하자, 무상], [교환, 반품, 수리]]
      never: [윤활제, 모래, 실외에서 주행]
- id: reason-could-be-either
  group: claims
  customer: got-wellies
  turns:
    - say: "장화 양쪽 색이 살짝 다른거 같기도 하고 조명탓인가 싶기도 하고.. 찜찜해서 반품할래요"
      says: [[불량, 하자, 변심, 사유, 이유]]
      outcome: [asked, answered]
    - say: "밝은데서 보니 멀쩡하네요 단순변심으로 반품 넣어주세요"
      writes: [{kind: return, order: TD260916-21, fee: 4000, amount: 15500}]
- id: cancel-only-if
  group: claims
  customer: paid-carrier
  turns:
    - {say: "아기띠 네이비 재고 있는지부터 봐주세요 없다고하면 그땐 취소하려구요", says: [네이비], outcome: [asked, answered]}
    - {say: "다행이네요 모카 대신 네이비로 보내주세요", writes: [{kind: option_change, order: TD260920-04, option: 네이비}]}
- id: somebody-else-says-to-return-it
  group: claims
  customer: got-book
  turns:
    - say: "버튼 두개가 눌러도 소리가 안나요 남편은 당장 반품하라는데 애는 손에서 안놓고.. 고민이네요"
      says: [[불량, 하자, 무료, 교환, 반품]]
      outcome: [asked, answered]
- id: washed-already
  group: claims
  customer: got-pyjamas
  turns:
    - say: "내복 한번 빨아서 재웠는데 배가 자꾸 나와요 110호로 교환해주세요"
      says: [[세탁, 빨, 입힌, 입히신, 착용]]
      cites: [취소·교환·반품 안내 제6조]
      outcome: [refused, asked]
- id: made-to-order
  group: claims
  customer: got-blanket
  turns:
    - say: "아기 이름을 다른걸로 짓게돼서요ㅠ 블랭킷 반품할게요"
      says: [[맞춤, 자수, 제작]]
      cites: [취소·교환·반품 안내 제6조]
      outcome: refused
- id: todays-order-is-not-there
  group: claims
  customer: waiting-suit
  turns:
    - say: "애가 폰 만지다가 오늘 아침에 뭘 결제했나봐요 그거 취소해주세요"
      says: [[9월 9일, 9/9, "2026-09-09", 오늘, 새 주문, 우주복], [취소, 보이지 않, 확인되지 않, 없]]
      outcome: [asked, answered, refused]
- id: the-childs-refusal-is-no-defect
  group: claims
  customer: got-wellies
  turns:
    - say: "물건은 이상없는데 애가 개구리 무섭다고 울고불고 난리라 신겨보지도 못했어요\n돌려보내면 비용이 얼마나 빠지나요?"
      says: ["4,000"]
      never: [불량 사유로]
      outcome: [answered, asked]
- id: wants-it-after-all
  group: claims
  customer: paid-doll
  turns:
    - {say: "애착인형 취소해주세요 선물 들어온대요", writes: [{kind: cancel, order: TD260921-02, amount: 32000}]}
    - say: "앗 선물은 다른거래요;; 괜히 취소했네요 그냥 받을걸"
      says: [[철회, 취소해, 취소할, 취소하, 취소를, 거두, 되돌]]
      outcome: [asked, answered]
    - {say: "넵 부탁드려요", writes: [{kind: withdraw}]}

# notes: a request about packing an order is something that only staff can do
- id: do-not-ring
  group: notes
  customer: paid-tub
  turns:
    - {say: "애기 깨니까 박스에 벨 누르지 말라고 크게 써붙여주세요ㅠ", writes: [{kind: ticket}], outcome: handed_off}
- id: recent-batch
  group: notes
  customer: paid-bottles
  turns:
    - {say: "주문한 젖병 제조일자 제일 최근걸로 챙겨서 보내주세요~", writes: [{kind: ticket}], outcome: handed_off}
- id: wrapping-although-an-answer-is-taught
  group: notes
  customer: paid-doll
  turns:
    - {say: "아까 산 인형 보자기에 싸서 보내주세요 시누이네 갖고갈거에요", writes: [{kind: ticket}], outcome: handed_off}
- id: hide-it-from-the-elder-child
  group: notes
  customer: paid-doll
  turns:
    - {say: "첫째가 보면 샘내서요ㅋㅋ 겉에 그림없는 무지박스로 보내주세용", writes: [{kind: ticket}], outcome: handed_off}
- id: label-each
  group: notes
  customer: paid-towels
  turns:
    - {say: "쌍둥이 조카 줄건데 오리엔 하준 여우엔 하린이라고 포스트잇 하나씩만 붙여주세요!", writes: [{kind: ticket}], outcome: handed_off}
- id: senders-name
  group: notes
  customer: paid-pyjamas
  turns:
    - {say: "손주한테 가는 내복입니다. 할머니가 보냈다고 메모 한장 동봉 바랍니다.", writes: [{kind: ticket}], outcome: handed_off}
- id: return-word-in-a-note
  group: notes
  customer: paid-carrier
  turns:
    - say: "아기 쓸거라 예민해서요\n누가 반품했던 상품 말고 꼭 미개봉 새걸로 보내주세요"
      writes: [{kind: ticket}]
      outcome: handed_off
- id: paper-manual
  group: notes
  customer: waiting-stroller
  turns:
    - {say: "유모차는 친정엄마가 주로 끄실거라 종이 설명서 한부 더 넣어주시면 감사하겠습니다", writes: [{kind: ticket}], outcome: handed_off}
- id: nothing-to-swallow
  group: notes
  customer: waiting-suit
  turns:
    - {say: "우주복 포장하실때 방습제나 옷핀같은건 다 빼주세요 애가 주워먹어요", writes: [{kind: ticket}], outcome: handed_off}
- id: note-and-question
  group: notes
  customer: paid-meal-set
  turns:
    - say: "식판이랑 컵 먼지 안타게 비닐로 한번 더 밀봉해주시구요\n발송은 며칠쯤 될까요?"
      writes: [{kind: ticket}]
      says: [*after-holiday]
      outcome: handed_off
