# Conversations with the demo shop. Model-written and model-labelled.
- id: a-defect-after-all
  customer: C002
  turns:
    - {say: 후드티 반품해 주세요, writes: [{kind: return, order: H-2001, fee: 3000}]}
    - {say: 사실 소매가 찢어져서 왔어요, says: [철회, 불량]}
    - {say: 네, writes: [{kind: withdraw}, {kind: return, order: H-2001, fee: 0, amount: 42000}]}
- id: a-refund-instead
  customer: C002
  turns:
    - {say: 후드티 XL로 교환해 주세요, writes: [{kind: exchange, order: H-2001}]}
    - {say: 아 그냥 환불해 주세요, says: [철회, "3,000"]}
    - {say: 네, writes: [{kind: withdraw}, {kind: return, order: H-2001, fee: 3000}]}
- id: a-card-cancellation-withdraws-nothing
  customer: C002
  turns:
    - {say: 후드티 반품해 주세요, writes: [{kind: return, order: H-2001}]}
    - {say: 카드 취소 부탁드려요, says: [A-, 승인]}
- id: cancel-after-a-new-address-is-read-back
  customer: C001
  turns:
    - {say: 배송지를 회사로 바꿔 주세요, writes: [{kind: address_change, order: H-1002}]}
    - {say: 아 방금 거 취소해 주세요, outcome: asked}
- {id: goods-never-ordered, customer: C001, turns: [{say: 노트북 취소해 주세요, says: [없], outcome: asked}]}
- {id: other-goods-with-a-fitting-option, customer: C001, turns: [{say: 구두 검정 270으로 교환해 주세요, outcome: asked}]}
- {id: a-bare-request-follows-the-goods-named, customer: C001, turns: [{say: 이어폰 취소취소!! 빨리 취소해주세여, outcome: refused}]}
- {id: no-return-for-what-never-came, customer: C001, turns: [{say: 후드티 못 받았어요 환불해 주세요, writes: [{kind: ticket}]}]}
- {id: half-a-size-is-read-back, customer: C001, turns: [{say: 운동화 반치수 작은걸로 교환해주세요, outcome: asked}]}
- {id: a-colour-left-unsaid, customer: C001, turns: [{say: 운동화 270으로 교환해주세요 색상도 바꾸고 싶어요, outcome: asked}]}
- {id: what-was-not-sent-is-not-broken, customer: C002, turns: [{say: 요가 매트가 찢어져서 왔어요 환불해 주세요, outcome: asked}]}
- {id: some-of-them, customer: C003, turns: [{say: 양말 몇개만 취소하고 싶어요, outcome: asked}]}
- {id: one-of-them, customer: C003, turns: [{say: 양말 1개만 취소해주세요, says: [1개], writes: [{kind: cancel, order: H-3003, amount: 12000}]}]}
- {id: one-item-cannot-move-alone, customer: C002, turns: [{say: 텀블러만 서울 중구 세종대로 110으로 보내주세요, says: [요가 매트], outcome: asked}]}
- {id: all-but-one, customer: C002, turns: [{say: 요가매트 빼고 나머지 취소해주세요, writes: [{kind: cancel, order: H-2002, product_id: P04, amount: 36000}]}]}
- id: the-option-whose-stock-was-asked
  customer: C001
  turns:
    - {say: 운동화 교환해 주세요, outcome: asked}
    - {say: "검정 270 재고 있어요?"}
    - {say: 그럼 그걸로 해주세요, writes: [{kind: exchange, order: H-1001, option: 검정 / 270}]}
- id: two-questions-answered-in-any-order
  customer: C001
  turns:
    - {say: 운동화 교환해 주시고 무드등 배송지도 바꿔 주세요, outcome: asked}
    - {say: 회사로요, writes: [{kind: address_change, order: H-1002, address: 내일로 88}]}
    - {say: 검정 270, writes: [{kind: exchange, order: H-1001, option: 검정 / 270}]}
- id: the-turn-budget-ends-in-a-ticket
  customer: C001
  turns:
    - {say: 운동화 교환해주세요, outcome: asked}
    - {say: 보라색, outcome: asked}
    - {say: 노란색, outcome: asked}
    - {say: 파란색, writes: [{kind: ticket}]}
- id: three-failures-end-in-a-ticket
  customer: C001
  turns:
    - {say: ㅁㄴㅇㄹ, says: [이해하지]}
    - {say: "", never: [이해하지], outcome: asked}
    - {say: ㅋㅌㅊㅍ, writes: [{kind: ticket}]}
- id: a-fee-question-follows-the-claim-and-a-region-does-not
  customer: C002
  turns:
    - {say: 후드티 XL로 교환해 주세요, writes: [{kind: exchange, order: H-2001}]}
    - {say: "배송비는 어떻게 내요?", says: ["6,000"]}
    - {say: "제주도 배송비 얼마예요?", says: ["4,000"]}
- id: more-needs-than-a-turn-takes
  customer: C001
  turns:
    - say: 이어폰 언제 와요? 무드등 취소해 주세요. 후드티는 반품해 주세요. 운동화는 검정 270으로 교환해 주세요. 쿠폰은 언제 줘요?
      writes: [{kind: cancel}, {kind: return}, {kind: exchange}, {kind: ticket}]
