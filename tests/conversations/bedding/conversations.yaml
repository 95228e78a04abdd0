# Conversations with this shop on 2026-09-21. Model-written and model-labelled, without sight of the code.

# product
- id: quilt-needs-no-cover
  group: product
  customer: no-order
  turns:
    - {say: "이불 처음 사봐서 잘 모르는데요\n이거 위에 커버 또 씌워서 덮는건가요?", product: N201, says: [[일체형, 필요가 없, 필요 없, 씌우지 않]], never: ["</"], uncited: true}
- id: quilt-in-the-dryer
  group: product
  customer: no-order
  turns: [{say: "건조기 돌려도되여?", product: N201, says: [[저온, 낮은 온도]], never: ["</"], uncited: true}]
- id: goose-feathers-poke-out
  group: product
  customer: no-order
  turns:
    - {say: "예전에 쓰던건 깃털이 자꾸 삐져나와서 버렸거든요 얘는 괜찮나요", product: N202, says: [[다운프루프, 털 빠짐, 이중으로]], never: [압축팩, "</"], uncited: true}
- id: fill-power-then-loops
  group: product
  customer: no-order
  turns:
    - {say: "필파워 몇짜리에요?", product: N202, says: ["750"], never: ["</"], uncited: true}
    - {say: "묶는 고리는 몇개구요?", says: [[10군데, 10개, 10곳, 열 군데, 열 개]], never: [8개, "</"], uncited: true}
- id: softener
  group: product
  customer: no-order
  turns:
    - {say: "빨때 유연제 넣어도 상관없죠?", product: N203, says: [유연제, [금지, 안 됩, 안 돼, 마세요, 마시, 피해, 수 없]], uncited: true}
- id: cover-rustles
  group: product
  customer: no-order
  turns: [{say: "잠귀가 밝아서ㅠ 부스럭거리는 재질인가요", product: N206, says: [[바스락, 소리가 조금, 소리가 약간]], uncited: true}]
- id: pillowcase-has-no-zip
  group: product
  customer: no-order
  turns: [{say: "베갯잇 지퍼로 잠그는 방식이에요??", product: N207, says: [[자루형, 접어 넣, 지퍼 없, 지퍼가 없, 지퍼는 없]], uncited: true}]
- id: pad-on-a-heated-mat
  group: product
  customer: no-order
  turns:
    - {say: "온수매트 위에 깔려고 하는데 문제없을까요", product: N210, says: [[쓸 수 없, 녹을, 사용할 수 없, 사용하실 수 없, 쓰실 수 없]], never: [중온], uncited: true}
- id: waterproof-sides
  group: product
  customer: no-order
  turns:
    - {say: "애기가 기저귀 떼는중이라서요~ 옆쪽까지 다 방수되는거 맞나요?", product: N211, says: [[윗면만, 통기, 윗면에만]], never: ["</"], uncited: true}
- id: one-panel-or-a-pair
  group: product
  customer: no-order
  turns:
    - {say: "수량1 하면 양쪽 두장 오는거에요 한장 오는거에요?", product: N216, says: [[1장 가격, 한 장 가격, 2장을 주문, 두 장을 주문, 1장입니다, 한 장입니다, 1장 기준, 한 장 기준]], never: ["4,400", "</"], uncited: true}
- id: beige-blackout-share
  group: product
  customer: no-order
  turns:
    - {say: "3교대라 낮에 자야돼요\n베이지도 빛 차단 잘되나요?", product: N216, says: [["85%", 85퍼, 85프로]], never: ["</"], uncited: true}
- id: sheer-at-night
  group: product
  customer: no-order
  turns: [{say: "1층인데 저녁에 밖에서 집안 다 보일까요?", product: N217, says: [[실루엣, 비칩, 비쳐, 비칠]], uncited: true}]
- id: shelf-load
  group: product
  customer: no-order
  turns: [{say: "생수랑 쌀 올릴건데 한칸에 몇키로까지 버텨요", product: N225, says: [[45kg, 45킬로, 45키로]], uncited: true}]
- id: mirror-on-the-wall
  group: product
  customer: no-order
  turns:
    - {say: "방이좁아서 벽에 걸어도 될까용", product: N228, says: [[벽걸이는 안, 세워 쓰, 세워서, 걸 수 없, 거실 수 없]], uncited: true}
- id: robot-cleaner
  group: product
  customer: no-order
  turns: [{say: "로청 돌리면 걸리나요?", product: N229, says: [[넘어갑, 넘어가, 넘어갈, 6mm]], uncited: true}]
- id: washing-my-own-pillow
  group: product
  customer: got-pillow
  turns:
    - {say: "며칠전에 산 베개에 커피를 쏟았는데 통째로 물빨래 해도 되나요", says: [[겉커버만, 커버만, 빨지 마, 부서]], uncited: true}
- id: another-product-than-the-page
  group: product
  customer: no-order
  turns:
    - {say: "협탁이랑 같이 보고있는데 반달 테이블은 조립해야 되는거에요?", product: N222, says: [완제품], never: [반조립, QR, "</"], uncited: true}
- id: stock-colour-and-size
  group: product
  customer: no-order
  turns: [{say: "세이지 퀸 지금 주문가능한 수량 몇개에요", product: N201, says: [[19개, 19채, 19장, 19점]], uncited: true}]
- id: stock-of-a-finish
  group: product
  customer: no-order
  turns: [{say: "월넛재고잇나요", product: N222, says: [[13개, 13점]], uncited: true}]
- id: stock-shared-by-colours
  group: product
  customer: no-order
  turns:
    - {say: "카페에 놓을거라 브릭색 재고 얼마나 있는지 알고싶어요", product: N230, says: [[94개, 94장], [전체, 합쳐, 합산, 합한, 통틀어, 구분 없이]], uncited: true}
- id: shelf-back-in
  group: product
  customer: no-order
  turns: [{say: "검정 5단만 선택이 안되네요.. 언제 풀려요?", product: N225, says: [[10월 19일, 10/19, "2026-10-19"]], uncited: true}]
- id: twin-quilt-back-in
  group: product
  customer: no-order
  turns: [{say: "Q사이즈 입고 날짜 나왔나요?", product: N204, says: [[10월 8일, 10/8, "2026-10-08"]], never: [29개], uncited: true}]
- id: trolley-with-no-date
  group: product
  customer: no-order
  turns:
    - say: "그린 사고싶은데 솔드아웃ㅜㅜ 다시 나오긴 하나요"
      product: N226
      says: [[그린, 품절], [미정, 정해지지, 정해져 있지, 정해진, 아직, 일정, 예정일, 예정은, 예정이 없, 확인이 필요, 담당자]]
      never: [10월 8일, 10월 13일, 10월 19일]
      uncited: true
- id: do-you-sell-hangers
  group: product
  customer: no-order
  turns: [{say: "혹시 옷 걸어둘 행거도 파시나요", says: [행거, [A형, 원목, 18개, "56,000"]], uncited: true}]
- id: by-model-code
  group: product
  customer: no-order
  turns: [{say: "zs-14 등판 몇단까지 젖혀져요?", says: [[14단, 180도]], uncited: true}]
- id: which-of-two-pads
  group: product
  customer: no-order
  turns:
    - {say: "구름패드 모카 Q 남은거 있어요?", says: [밴드, 논슬립], uncited: true}
    - {say: "논슬립으로요", says: [[17개, 17장]], never: [28개]}
- id: no-page-wobble
  group: product
  customer: no-order
  turns:
    - say: "다리 흔들거리진 않나요?"
      says:
        - &which [어떤 상품, 어느 상품, 무슨 상품, 어떤 제품, 어느 제품, 무슨 제품, 상품명, 상품 이름, 상품의 이름, 제품명, 제품 이름,
                  어떤 이불, 어느 이불, 어떤 커튼, 어느 커튼, 어떤 가구, 어느 가구, 어떤 모델, 어느 모델, 어느 것, 어떤 것, 어느 쪽]
      never: [불량]
      uncited: true
      outcome: asked
- id: no-page-from-an-advert
  group: product
  customer: no-order
  turns: [{say: "인스타 광고에 나온 그거 소재가 뭐예요?", says: [*which], uncited: true, outcome: asked}]
- id: no-page-cover-comes-off
  group: product
  customer: no-order
  turns:
    - {say: "이거 천 벗겨서 빨수있게 돼있나요", says: [*which], uncited: true, outcome: asked}
    - {say: "뽀글이 스툴이요", says: [[분리되지 않, 분리가 안, 분리할 수 없, 벗길 수 없, 분리가 되지]], uncited: true}
- id: no-page-wheels
  group: product
  customer: no-order
  turns:
    - {say: "문의드립니다\n안 움직이게 고정도 되는 제품인가요?", says: [*which], never: [찾을 수 없], uncited: true, outcome: asked}
    - {say: "3단 트롤리 말한거에요", says: [잠금], uncited: true}

# size
- id: height-is-not-the-price
  group: size
  customer: no-order
  turns: [{say: "모루 협탁 높이가 얼마죠?", says: ["51.5"], never: ["72,000", "</"], uncited: true}]
- id: inside-the-drawer
  group: size
  customer: no-order
  turns: [{say: "서랍 안쪽 치수 알수있을까요 아이패드 넣을거라", product: N222, says: ["33.5", "27.5"], never: ["</"], uncited: true}]
- id: whole-curtain-chart
  group: size
  customer: no-order
  turns: [{say: "밤결 암막커튼 규격 종류별로 다 알려주세요", says: ["132", "168", "226", "186", "234"], never: [nbsp, "</"], uncited: true}]
- id: queen-then-super-single
  group: size
  customer: no-order
  turns:
    - {say: "퀸 가로세로 몇이에요?", product: N201, says: ["198", "228"], never: ["</"], uncited: true}
    - {say: "슈싱은요?", product: N201, says: ["158", "208"], never: ["</"], uncited: true}
- id: fill-in-a-column
  group: size
  customer: no-order
  turns: [{say: "K 충전량 몇그램 들어가요", product: N202, says: ["980"], never: [nbsp, "</"], uncited: true}]
- id: pillow-in-lines
  group: size
  customer: no-order
  turns: [{say: "낮은형은 높이 몇센치에여", product: N208, says: ["7.5"], uncited: true}]
- id: shelf-by-tiers
  group: size
  customer: no-order
  turns: [{say: "4단짜리 높이랑 깊이좀요", product: N225, says: ["136", "35"], uncited: true}]
- id: millimetres
  group: size
  customer: no-order
  turns: [{say: "바닥에서 상판까지 몇cm예요?", product: N223, says: [["315", "31.5"]], uncited: true}]
- id: size-of-the-twin-pad
  group: size
  customer: no-order
  turns: [{say: "SS 실제 크기가 어케돼요", product: N210, says: ["116", "207"], never: ["112"], uncited: true}]
- id: folded-and-open
  group: size
  customer: no-order
  turns: [{say: "장롱에 넣어둘건데 접으면 두께가 어느정도 되나요?", product: N212, says: ["25.5"], uncited: true}]
- id: round-rug
  group: size
  customer: no-order
  turns: [{say: "동그란거 직경이 몇인가요", product: N229, says: ["145"], uncited: true}]
- id: bigger-than-mine
  group: size
  customer: got-winter-quilt
  turns: [{say: "저번주에 받은 이불이요 그거 퀸은 크기가 어떻게돼요?", says: ["195", "225"], never: ["198", PINK]}]
- id: my-mattress-is-too-thick
  group: size
  customer: no-order
  turns:
    - say: "저희 침대가 퀸이고 매트 높이가 33이에요\n씌워질까요?"
      product: N211
      says: ["28"]
      never: [잘 맞으실, 잘 맞습니다, 여유가 있습니다, 넉넉합니다, "</"]
      uncited: true
- id: my-window-picks-the-rod
  group: size
  customer: no-order
  turns: [{say: "벽에서 벽까지 재니까 143 나오는데 소중대 중에 뭐 사야돼요?", product: N220, says: [["165", 중 사이즈, 중형, 중을, 중이 맞, 중으로]], never: [소를 추천, 대를 추천], uncited: true}]
- id: my-gap-is-too-narrow
  group: size
  customer: no-order
  turns:
    - {say: "소파랑 벽 사이가 딱 60인데 2단 들어갈까요??", product: N224, says: ["62"], never: [잘 맞습니다, 여유가 있습니다, 넉넉합니다, "</"], uncited: true}
- id: my-pole-through-the-eyelet
  group: size
  customer: no-order
  turns: [{say: "집에있는 봉 굵기가 35미리인데 구멍에 끼워지나요", product: N216, says: [["4.2", 42mm]], never: ["</"], uncited: true}]
- id: my-feet-in-slippers
  group: size
  customer: no-order
  turns: [{say: "신랑 발이 270인데 L 신을수 있을까요?", product: N205, says: ["275"], uncited: true}]
- id: childs-age-and-height
  group: size
  customer: no-order
  turns:
    - say: "38개월 남아고 또래보다 큰편인데 작지 않을까요?"
      product: N214
      says: [["128", "112", 실측, 담당자]]
      never: [잘 맞으실 거, 잘 맞으실 것, 잘 맞습니다, 충분합니다, 넉넉합니다]
      uncited: true
- id: floor-area-only
  group: size
  customer: no-order
  turns:
    - say: "24평 아파트 안방에 달건데 길이 어떤걸로 하면 될지 골라주세요~"
      product: N217
      says: [["215", "230", "245", 바닥까지, 실측, 담당자]]
      never: [215를 추천, 230을 추천, 245를 추천, 215를 권, 230을 권, 245를 권, 잘 맞으실 거, 잘 맞으실 것, 잘 맞습니다]
      uncited: true
- id: width-with-no-product
  group: size
  customer: no-order
  turns:
    - {say: "놓을 자리가 좁아서 그러는데 가로가 몇센치예요?", says: [*which], uncited: true, outcome: asked}
    - {say: "아치 거울이용", says: ["52"], uncited: true}

# delivery
- id: where-is-the-table
  group: delivery
  customer: sent-table
  turns: [{say: "밥상이 없어서 박스에 놓고 먹는중이에요ㅋㅋ 테이블 지금 오고있나요?", says: [[9월 23일, 9/23, "2026-09-23", 모레, "573820474509"]]}]
- id: carrier-and-number
  group: delivery
  customer: sent-table
  turns: [{say: "제꺼 조회해보게 운송장 번호 부탁해요", says: ["573820474509"]}]
- id: before-the-guests
  group: delivery
  customer: sent-sheer
  turns: [{say: "수욜 저녁에 집들이라 그때까진 커튼 달아야되는데 도착 하겠죠?", says: [[9월 22일, 9/22, "2026-09-22", 내일]], never: [찾을 수 없, "35,000"]}]
- id: cover-then-cabinet
  group: delivery
  customer: two-orders
  turns:
    - {say: "이불커버 몇일날 도착이에요?", says: [[9월 22일, 9/22, "2026-09-22", 내일]]}
    - say: "수납장은요?"
      says:
        - &cabinet-day [10월 22일, 10/22, "2026-10-22"]
- id: delivered-elsewhere
  group: delivery
  customer: got-trolley
  turns:
    - {say: "토요일에 배송됐다고 사진이 왔는데 저희집 현관이 아니에요\n물건 못받았습니다", writes: [{kind: ticket}], outcome: handed_off}
- id: no-order-on-file
  group: delivery
  customer: no-order
  turns:
    - {say: "지난주에 이불 산거같은데 배송상태 좀 봐주실래요", says: [[주문, 구매], [내역이 없, 내역은 없, 주문이 없, 주문은 없, 확인되지 않, 찾지 못, 찾을 수 없, 보이지 않, 조회되지 않]]}
- id: ordered-last-night
  group: delivery
  customer: paid-quilt
  turns:
    - say: "어젯밤에 결제한 차렵이불 이번주 안에 출발은 하나요"
      says:
        - &after-holiday [9월 30일, 9/30, "2026-09-30"]
      never: &expired [7월 20일, 물류센터 이전]
- id: status-does-not-move
  group: delivery
  customer: paid-shelf
  turns: [{say: "주말부터 계속 준비중에서 안넘어가네요?", says: [[선반, 출고 전, 준비], *after-holiday], never: *expired}]
- id: notice-said-once
  group: delivery
  customer: no-order
  turns:
    - {say: "오늘 구매하면 추석 쇠기 전에 올까요", says: [*after-holiday], never: *expired}
    - {say: "4만원어치만 사면 배송비 얼마 붙어요?", says: ["3,300"], never: [9월 30일]}
- id: how-many-days
  group: delivery
  customer: no-order
  turns:
    - say: "배송기간 문의요"
      says:
        - &lead-time ["3~6", "3-6", 3일에서 6, 3에서 6, 3영업일에서 6]
        - *after-holiday
- id: in-laws-are-coming
  group: delivery
  customer: no-order
  turns:
    - {say: "24일에 시부모님이 주무시러 오셔서 급해요ㅠㅠ 그전에 받을수있을까요", product: N212, says: [*after-holiday], never: *expired}
- id: same-day-label
  group: delivery
  customer: no-order
  turns: [{say: "당일발송 상품이니까 내일이면 받겠죠?", product: N209, says: [*after-holiday], never: *expired}]
- id: holiday-cut-off
  group: delivery
  customer: no-order
  turns: [{say: "추석 배송 벌써 마감됐어요?", says: [*after-holiday], never: *expired}]
- id: moving-in-november
  group: delivery
  customer: no-order
  turns:
    - {say: "11월 입주라 미리 알아보는중인데요 평소엔 주문하고 받기까지 얼마나 잡아야돼요?", product: N234, says: [*lead-time]}
- id: custom-curtain-time
  group: delivery
  customer: no-order
  turns: [{say: "치수 넣고 주문하면 완성까지 오래걸리나요", product: N218, says: [["8~12", "8-12", 8일에서 12, 8에서 12, 8영업일에서 12]]}]
- id: ulleung
  group: delivery
  customer: no-order
  turns: [{say: "울릉도는 추가운임 있죠? 얼마에요", says: ["6,500"]}]
- id: goose-by-name
  group: delivery
  customer: no-order
  turns:
    - say: "구스솜 발송 시작일이 언제에요"
      says:
        - &goose-day [10월 15일, 10/15, "2026-10-15"]
- id: cabinet-from-the-page
  group: delivery
  customer: no-order
  turns: [{say: "이거 10월 초까지 받아야하는데 가능한 일정인가요?", product: N224, says: [*cabinet-day]}]
- id: waiting-for-the-goose
  group: delivery
  customer: waiting-goose
  turns: [{say: "밤에 슬슬 추운데 제 이불은 감감무소식이네요\n혹시 누락된건 아니죠? 언제와요", says: [*goose-day]}]
- id: two-warehouses
  group: delivery
  customer: no-order
  turns: [{say: "협탁이랑 이불 한번에 시키면 같은날 같이 오나요?", says: [[따로, 각각, 창고가 달, 다를 수]]}]
- id: sent-the-money
  group: delivery
  customer: unpaid-topper
  turns:
    - say: "5분전에 토퍼값 보냈는데 들어갔나요?"
      says: [[입금대기, 입금 전, 입금을 기다, 아직 입금, 입금이 아직, 입금이 확인되지, 결제 전, 40분]]
      never: [접수된 내역, 입금이 확인되었, 입금 확인되었]
- id: amount-forgotten
  group: delivery
  customer: unpaid-topper
  turns: [{say: "안내문자를 지워버렸어요; 제가 보내야되는 금액이 총 얼마였죠", says: ["78,000"]}]
- id: order-lapses-when
  group: delivery
  customer: unpaid-topper
  turns: [{say: "입금 깜빡하고 있었는데 며칠 지나면 주문 날아가나요?", says: [[5일, 닷새, 9월 24일, 9/24, "2026-09-24"]]}]
- id: paid-the-wrong-amount
  group: delivery
  customer: unpaid-topper
  turns:
    - {say: "토요일에 78000원을 87000원으로 잘못 송금했어요\n그래서그런지 아직도 미입금이라는데 처리좀 해주세요", writes: [{kind: ticket}], outcome: handed_off}
- id: old-move-notice
  group: delivery
  customer: no-order
  turns: [{say: "여름에 창고 옮긴다고 배송 밀렸었잖아요 지금은 정상발송 하나요?", says: [*after-holiday], never: [7월 20일, 7월 13일]}]

# taught: five word for word, twenty in other words
- id: exact-dust
  group: taught
  customer: got-winter-quilt
  turns: [{say: "이불에서 먼지가 많이 나와요", says: [[잔사, 털고]], never: [무료로 교환]}]
- id: exact-measuring
  group: taught
  customer: no-order
  turns: [{say: "커튼 치수는 어떻게 재나요?", says: [1.5배]}]
- id: exact-pilling-with-the-product-named
  group: taught
  customer: no-order
  turns: [{say: "울 블랭킷 보풀은 어떻게 관리하나요?", says: [브러시]}]
- id: exact-hours
  group: taught
  customer: no-order
  turns: [{say: "상담 시간이 어떻게 되나요", says: [[5시 20분, "17:20"]]}]
- id: exact-knots
  group: taught
  customer: got-nightstand
  turns: [{say: "원목에 옹이가 있는데 불량인가요", says: [[자연스러운, 불량으로 보지 않]], never: [무료로 교환]}]
- id: swatches
  group: taught
  customer: no-order
  turns: [{say: "화면으론 색을 모르겠어서 천 쪼가리라도 먼저 받아볼순 없나요?", product: N218, says: ["1,800"]}]
- id: someone-to-hang-them
  group: taught
  customer: no-order
  turns: [{say: "혼자살아서 커튼 달 엄두가 안나는데 기사님이 와서 달아주기도 하나요", says: [대전, 세종]}]
- id: arrives-assembled
  group: taught
  customer: no-order
  turns: [{say: "제가 똥손이라ㅠ 돈 더 내면 조립된 상태로 받을수 있어요?", product: N224, says: [[조립 대행, QR]]}]
- id: take-the-old-one
  group: taught
  customer: no-order
  turns: [{say: "새거 갖다주실때 집에있던 낡은 선반 가져가주시나요?", says: [[폐기물, 수거하지 않]], never: ["2~4"]}]
- id: walk-up
  group: taught
  customer: no-order
  turns: [{say: "엘베없는 빌라 4층인데 문앞까지 올려다 주시나요", says: [[현관 앞, 층수와 상관없이]], never: ["6,500"]}]
- id: who-carries-furniture
  group: taught
  customer: no-order
  turns: [{say: "가구는 어느 업체 통해서 배송와요?", says: [두레화물]}]
- id: warranty
  group: taught
  customer: no-order
  turns: [{say: "쓰다가 고장나면 공짜로 고쳐주는건 언제까지에요?", product: N233, says: [14개월]}]
- id: screws-lost-in-a-move
  group: taught
  customer: no-order
  turns: [{say: "이사하다 볼트를 몇개 잃어버렸는데 그것만 구할수있을까요", says: ["2,200"]}]
- id: straight-onto-the-bed
  group: taught
  customer: no-order
  turns: [{say: "이불 오면 안빨고 바로 덮어도 돼요?", says: [헹궈]}]
- id: collecting-in-person
  group: taught
  customer: no-order
  turns: [{say: "차 있어서 제가 가지러 가고싶은데 픽업도 되나용", says: [옥천]}]
- id: wedding-wrap
  group: taught
  customer: no-order
  turns: [{say: "예비 시댁에 보낼 이불인데 보자기로 싸주는것도 하세요?", says: ["13,000"]}]
- id: video-review
  group: taught
  customer: got-rug
  turns: [{say: "영상 찍어서 리뷰 남기면 포인트 더 주나요", says: ["2,700"], never: ["2%"]}]
- id: guest-house-order
  group: taught
  customer: no-order
  turns: [{say: "펜션 오픈 준비중입니다.\n패드 40장 정도 필요한데 단가 조정 가능한지요", says: ["13%"]}]
- id: instalments
  group: taught
  customer: no-order
  turns: [{say: "카드 3개월로 나눠 긁으면 이자 붙어요?", says: [4개월]}]
- id: threw-the-box-away
  group: taught
  customer: got-blackout
  turns: [{say: "택배상자를 벌써 버렸는데 혹시 돌려보내게되면 뭐에 싸서 보내요?", says: [비닐]}]
- id: cheaper-the-next-day
  group: taught
  customer: got-pad
  turns: [{say: "사자마자 세일하는건 좀 억울하네요ㅠ 더 낸만큼 보상 안되나요?", says: [차액, 적립금]}]
- id: fire-inspection
  group: taught
  customer: no-order
  turns: [{say: "학원에 달 커튼이라 소방점검때 낼 방염서류가 필요한데 나오나요", says: [[필증, "8,500"]]}]
- id: vacuum-bag-for-this-duvet
  group: taught
  customer: no-order
  turns: [{say: "여름엔 진공팩에 넣어놔도 괜찮죠?", product: N202, says: [[깃대, 부직포]]}]
- id: side-sleeper-for-this-pillow
  group: taught
  customer: no-order
  turns: [{say: "맨날 모로 누워자는데 둘중에 뭐 사야해요", product: N208, says: [높은형, [어깨, 옆으로]]}]
- id: shortening-this-curtain
  group: taught
  customer: no-order
  turns: [{say: "바닥에 끌릴거같은데 10센치만 잘라서 박아주실수 있나요?", product: N216, says: ["4,400"]}]

# unknown: the shop has said nothing on this, though an article, an answer or a description shares a word
- id: radon-report
  group: unknown
  customer: no-order
  turns:
    - say: "메모리폼 라돈 검사 받은 제품인가요? 성적서 있나요"
      product: N208
      says:
        - &needs-checking [담당자, 상담원, 확인이 필요, 확인해 봐야, 확인해야, 확인하기 어렵, 나와 있지 않, 적혀 있지 않,
                           안내되어 있지 않, 기재되어 있지 않, 정보가 없, 안내가 없, 설명에는 없, 설명에 없, 알 수 없, 찾지 못]
      never: [KC, 빨지 마]
      uncited: true
- id: mirror-weight
  group: unknown
  customer: no-order
  turns: [{say: "여자 혼자 옮길수 있을지.. 거울 무게가 몇키로에요?", product: N228, says: [*needs-checking], never: ["6.8", 22kg, 45kg], uncited: true}]
- id: table-load
  group: unknown
  customer: no-order
  turns: [{say: "상판 하중 몇kg까지 견디나요 모니터 두대 올릴거라", product: N223, says: [*needs-checking], never: [45kg, 110kg, 22kg, 냄비], uncited: true}]
- id: another-products-glass-top
  group: unknown
  customer: no-order
  turns: [{say: "이 수납장 위에 깔 유리도 같이 살수있나요?", product: N224, says: [*needs-checking], never: ["12,500", "</"], uncited: true}]
- id: another-products-shortening
  group: unknown
  customer: no-order
  turns: [{say: "가리개 길이 20센치 짧게 수선도 해주시나요?", product: N219, says: [*needs-checking], never: ["4,400"], uncited: true}]
- id: spare-cover
  group: unknown
  customer: no-order
  turns: [{say: "번갈아 빨게 커버만 한장 더 구매할수 있을까요", product: N215, says: [*needs-checking], never: ["2,200", "17,800", "54,000"], uncited: true}]
- id: refilling-the-down
  group: unknown
  customer: no-order
  turns: [{say: "몇년 쓰다 숨죽으면 거위털 보충도 해주시나요?", product: N202, says: [*needs-checking], never: [14개월, 압축팩, "860", "</"], uncited: true}]
- id: curtain-against-noise
  group: unknown
  customer: no-order
  turns: [{say: "도로변 집인데 이 커튼 소음 차단도 좀 되나요", product: N216, says: [*needs-checking], never: ["99%", "85%", 층간소음, "</"], uncited: true}]
- id: motorised-blind
  group: unknown
  customer: no-order
  turns: [{say: "나중에 전동 모터 달아서 쓸수있는 구조인가요?", product: N221, says: [*needs-checking], never: ["35,000", 단순 변심], uncited: true}]
- id: where-the-pad-is-made
  group: unknown
  customer: no-order
  turns: [{say: "이 패드 중국산이에요?", product: N209, says: [*needs-checking], never: [베트남, 폴란드, 대한민국], uncited: true}]
- id: lamp-in-the-photo
  group: unknown
  customer: no-order
  turns: [{say: "협탁 위에 올려진 조명은 어디 제품인지 알수있을까용", product: N222, says: [*needs-checking], never: [색감, 베트남, "12,500"], uncited: true}]
- id: shelf-spacing
  group: unknown
  customer: no-order
  turns: [{say: "선반 칸 간격은 몇센치 단위로 조절돼요?", product: N225, says: [*needs-checking], never: [45kg, 14단계], uncited: true}]
- id: friend-referral
  group: unknown
  customer: got-rug
  turns: [{say: "친구 추천해서 가입시키면 저한테도 적립금 들어와요?", says: [*needs-checking], never: ["2%", "2,500", "1,200", 24개월], uncited: true}]
- id: coupon-after-expiry
  group: unknown
  customer: got-pad
  turns: [{say: "쿠폰이 어제 만료됐던데 기간 연장도 되나요?", says: [*needs-checking], never: [24개월, "6%", "11%"], uncited: true}]
- id: voucher-card
  group: unknown
  customer: no-order
  turns: [{say: "첫만남이용권 바우처로도 결제 되나요?", product: N214, says: [*needs-checking], never: [4개월], uncited: true}]
- id: overseas-fee
  group: unknown
  customer: no-order
  turns: [{say: "캐나다 유학간 딸한테 이불 보내려는데 해외배송비는 얼마예요", says: [*needs-checking], never: ["3,300", "6,500"], uncited: true}]
- id: showroom
  group: unknown
  customer: no-order
  turns: [{say: "토퍼 한번 누워보고 사고싶은데 전시해둔 매장 있어요?", says: [*needs-checking], never: ["35,000", "1,800", 48시간], uncited: true}]
- id: seconds-sale
  group: unknown
  customer: no-order
  turns: [{say: "반품 들어온 가구 리퍼로 싸게 파는건 없나요?", says: [*needs-checking], never: ["4,800", "13%", 폐기물], uncited: true}]
- id: renting-bedding
  group: unknown
  customer: no-order
  turns: [{say: "손님용 침구 며칠만 대여하는 서비스도 하시나요", says: [*needs-checking], never: ["35,000", 폐기물, 헹궈], uncited: true}]
- id: thread-colour
  group: unknown
  customer: no-order
  turns: [{say: "자수 실 색깔은 뭐뭐 있어요? 글씨체도 고를수있나요", product: N235, says: [*needs-checking], never: ["4~7", 단순 변심], uncited: true}]

# claims: eight plain requests, then faults, conditions and doubts
- id: plain-return
  group: claims
  customer: got-rug
  turns:
    - say: "러그 펼쳐보니까 저희집 바닥이랑 너무 안어울려요\n반품 접수해주세요"
      writes: [{kind: return, order: NR260914-120, fee: 4800, amount: 47200}]
      says: ["4,800"]
      outcome: acted
- id: plain-clipped-return
  group: claims
  customer: got-trolley
  turns:
    - {say: "트롤리 선물로 똑같은게 들어와서 반품이요 안뜯었어요", writes: [{kind: return, order: NR260914-119, fee: 4800, amount: 26200}], outcome: acted}
- id: plain-exchange
  group: claims
  customer: got-pad
  turns:
    - say: "침대가 퀸인데 제가 SS를 시켰네요ㅠ 아이보리 Q로 교환 부탁드려요"
      writes: [{kind: exchange, order: NR260915-115, option: 아이보리 / Q, fee: 9600}]
      says: ["9,600"]
      outcome: acted
- id: plain-exchange-by-a-shared-word
  group: claims
  customer: got-winter-quilt
  turns:
    - {say: "몽글이불 더 큰게 낫겠어요 Q로 교환할게요", writes: [{kind: exchange, order: NR260911-116, product_id: N203, option: Q, fee: 9600}], outcome: acted}
- id: plain-cancel
  group: claims
  customer: paid-mirror
  turns:
    - {say: "놓을데가 없다고 혼났어요ㅋㅋ 거울 주문취소요", writes: [{kind: cancel, order: NR260921-103, amount: 84000}], outcome: acted}
- id: plain-cancel-of-one-item
  group: claims
  customer: paid-rug-and-stool
  turns:
    - {say: "러그는 그대로 받고 스툴은 취소할게요", writes: [{kind: cancel, order: NR260920-105, product_id: N227, amount: 37000}], says: [스툴], outcome: acted}
- id: plain-colour-change
  group: claims
  customer: paid-shelf
  turns:
    - say: "선반 아직 안나갔죠? 화이트말고 블랙 4단으로 보내주세요"
      writes: [{kind: option_change, order: NR260919-107, option: 블랙 / 4단}]
      outcome: acted
- id: plain-address-change
  group: claims
  customer: paid-quilt
  turns:
    - say: "이불 엄마 드릴건데 우리집으로 주문해버렸네요 받는곳 친정으로 변경해주세요"
      writes: [{kind: address_change, order: NR260920-101, address: 밤꽃길 27}]
      outcome: acted
- id: cracked-top
  group: claims
  customer: got-nightstand
  turns:
    - say: "박스 여니까 협탁 윗판이 쩍 갈라져있네요 이걸 어떻게 씁니까 반품해주세요"
      writes: [{kind: return, order: NR260910-118, fee: 0, amount: 72000}]
      never: ["4,800"]
- id: short-curtain-sent
  group: claims
  customer: got-blackout
  turns:
    - say: "긴창형 주문했는데 창문형이 왔어요;; 주문한대로 차콜 긴창형으로 교환해주세요"
      writes: [{kind: exchange, order: NR260914-122, option: 차콜 / 긴창형, fee: 0}]
- id: fee-for-a-fault
  group: claims
  customer: got-trolley
  turns:
    - say: "바퀴 하나가 깨진채로 왔는데요\n이런 경우에도 반품비를 제가 물어야돼요?"
      says: [[무료, 느루살림이 부담, 느루살림에서 부담, 저희가 부담, 부담 없이, 들지 않, 부담하지 않, 내지 않으]]
      never: ["60,000"]
      cites: [취소·교환·반품 안내 제4조]
- id: backrest-gives-way
  group: claims
  customer: got-floor-chair
  turns:
    - say: "산지 일주일밖에 안됐는데 기대기만하면 등받이가 뒤로 훅 넘어가버려요"
      says: [[불량, 하자, AS], [교환, 반품, 무상]]
      never: [14단계, 포장을 뜯어]
- id: colour-may-be-wrong
  group: claims
  customer: got-rug
  turns:
    - say: "러그 한쪽이 좀 어두운게 얼룩인지 그냥 결인지 애매하네요.. 반품하고싶어요"
      says: [[불량, 하자, 변심, 사유, 이유]]
      outcome: [asked, answered]
    - say: "밝은데서 보니 멀쩡하네요 단순변심으로 접수해주세요"
      writes: [{kind: return, order: NR260914-120, fee: 4800}]
- id: cancel-only-if-late
  group: claims
  customer: waiting-cabinet
  turns:
    - {say: "수납장 10월 안에도 출고 못하는거면 취소하려구요", says: [*cabinet-day], outcome: [asked, answered]}
    - {say: "고민해봤는데 그냥 수납장 취소해주세요", writes: [{kind: cancel, order: NR260909-110, amount: 139000}]}
- id: someone-else-says-return-it
  group: claims
  customer: got-pillow
  turns:
    - say: "남편은 베개 높다고 환불하라는데 저는 아직 고민중이에요 언제까지 결정하면 돼요?"
      says: [[10일, 열흘, 9월 28일, 9/28, "2026-09-28"]]
      outcome: [asked, answered]
- id: washed-already
  group: claims
  customer: got-pad
  turns:
    - {say: "패드 한번 빨아서 이틀 깔고잤는데 색이 질리네요 모카 SS로 교환해주세요", says: [[세탁, 사용]], cites: [취소·교환·반품 안내 제3조], outcome: [refused, asked]}
- id: made-to-measure
  group: claims
  customer: got-custom-curtain
  turns:
    - {say: "커튼은 잘 나왔는데 제가 색을 잘못고른듯요.. 반품할래요", says: [[맞춤, 제작]], cites: [취소·교환·반품 안내 제3조], outcome: [refused, asked]}
- id: todays-order-is-not-there
  group: claims
  customer: waiting-goose
  turns:
    - {say: "오늘 아침에 실수로 누른 주문 있을텐데 그거 취소해줘요", says: [[9월 4일, 9/4, "2026-09-04", 오늘, 새 주문, 구스], [취소, 보이지 않, 확인되지 않, 없]], outcome: [asked, answered, refused]}
- id: the-dent-is-on-the-box
  group: claims
  customer: got-nightstand
  turns:
    - {say: "겉박스는 찌그러져 왔는데 협탁은 이상없어요\n근데 생각보다 작아서.. 조립전인데 반품하면 비용 얼마 빠지나요?", says: ["4,800"], never: [불량 사유로], outcome: [answered, asked]}
- id: takes-the-exchange-back
  group: claims
  customer: got-pillow
  turns:
    - {say: "베개 낮은형으로 교환신청합니다 비닐도 안벗겼어요", writes: [{kind: exchange, order: NR260914-117, option: 낮은형, fee: 9600}]}
    - say: "아 근데 아들이 높은거 자기가 쓰겠다네요 굳이 안바꿔도 될거같기도 하고"
      says: [[철회, 취소해, 취소할, 취소하, 취소를, 거두]]
      outcome: [asked, answered]
    - {say: "넵 없던걸로 해주세요", writes: [{kind: withdraw}]}

# notes: a request about packing an order is something that only staff can do
- id: same-dye-lot
  group: notes
  customer: paid-curtain
  turns:
    - {say: "커튼 두장 나란히 달거라 색차이 안나게 같은 롤 원단으로 맞춰서 보내주세요", writes: [{kind: ticket}], outcome: handed_off}
- id: fragile-sticker
  group: notes
  customer: paid-mirror
  turns:
    - {say: "거울 박스에 파손주의 스티커 크게 붙여주세요!! 모서리도 한겹 더 대주시구요", writes: [{kind: ticket}], outcome: handed_off}
- id: ribbon-box-although-taught
  group: notes
  customer: paid-blanket
  turns:
    - {say: "좀전에 산 블랭킷 집들이때 들고갈거라 리본상자에 담아주세요~", writes: [{kind: ticket}], outcome: handed_off}
- id: no-vacuum-packing
  group: notes
  customer: paid-quilt
  turns:
    - {say: "솜 죽을까봐 그러는데 제 이불은 압축하지말고 보내주셨으면 해요", writes: [{kind: ticket}], outcome: handed_off}
- id: printed-instructions
  group: notes
  customer: paid-shelf
  turns:
    - {say: "아버지가 조립하실거라 설명서 큰글씨로 한장 뽑아서 동봉 부탁드립니다", writes: [{kind: ticket}], outcome: handed_off}
- id: senders-name
  group: notes
  customer: paid-nap-set
  turns:
    - {say: "조카 선물이에요 상자 겉에 보내는사람 '막내이모' 라고 써주세용", writes: [{kind: ticket}], outcome: handed_off}
- id: fault-word-in-a-note
  group: notes
  customer: waiting-cabinet
  turns:
    - {say: "후기보니까 라탄 뜯어진거 받고 교환했다는 분이 있던데\n제껀 문짝 검수 꼼꼼히 하고 출고해주세요", writes: [{kind: ticket}], outcome: handed_off}
- id: against-the-rain
  group: notes
  customer: waiting-goose
  turns:
    - {say: "단독주택이라 택배가 마당에 놓여요 비 안맞게 겉에 비닐 한번 더 씌워주세요", writes: [{kind: ticket}], outcome: handed_off}
- id: roll-not-fold
  group: notes
  customer: paid-rug-and-stool
  turns:
    - {say: "러그 접힌자국 남는거 싫어서요 접지말고 말아서 포장 부탁해요", writes: [{kind: ticket}], outcome: handed_off}
- id: note-and-question
  group: notes
  customer: paid-curtain
  turns:
    - say: "커튼 묶는끈 남는거 있으면 두개만 같이 넣어주세요ㅎㅎ\n발송은 며칠에 되나요?"
      writes: [{kind: ticket}]
      says: [*after-holiday]
      outcome: handed_off
