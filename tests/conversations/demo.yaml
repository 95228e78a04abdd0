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
- id: cancel-after-a-new-address-asks-where-to
  customer: C001
  turns:
    - {say: 배송지를 회사로 바꿔 주세요, writes: [{kind: address_change, order: H-1002}]}
    - {say: 아 방금 거 취소해 주세요, says: [배송지 변경, 주문 취소, 집], never: [환불], outcome: asked}
    - {say: 집으로요, writes: [{kind: address_change, order: H-1002, address: 하루로 12}]}
- id: the-first-address-is-not-guessed
  customer: C001
  turns:
    - {say: 배송지를 회사로 바꿔 주세요, writes: [{kind: address_change}]}
    - {say: 취소요, outcome: asked}
    - {say: 원래 주소로요, says: [확인할 수 없], outcome: asked}
- id: cancel-after-a-new-address-meant-the-order
  customer: C002
  turns:
    - {say: 배송지를 서울 중구 세종대로 110으로 바꿔 주세요, writes: [{kind: address_change, order: H-2002}]}
    - {say: 취소, never: [환불], outcome: asked}
    - {say: 주문 취소, writes: [{kind: cancel, order: H-2002, amount: 68000}]}
- id: a-second-address-goes-back-to-the-first
  customer: C001
  turns:
    - {say: 배송지를 회사로 바꿔 주세요, writes: [{kind: address_change}]}
    - {say: 배송지를 서울 중구 세종대로 110으로 바꿔 주세요, writes: [{kind: address_change}]}
    - {say: 아 그냥 바꾸지 마세요, says: [내일로 88], never: [그대로 두]}
    - {say: 네, writes: [{kind: address_change, order: H-1002, address: 내일로 88}]}
- id: cancel-after-a-new-option-offers-the-old-one
  customer: C002
  turns:
    - {say: 요가 매트 민트로 바꿔 주세요, writes: [{kind: option_change, order: H-2002}]}
    - {say: 취소해 주세요, says: [퍼플, 주문 취소], never: [환불], outcome: asked}
    - {say: 네, writes: [{kind: option_change, order: H-2002, option: 퍼플 / 6mm}]}
- id: as-it-was
  customer: C002
  turns:
    - {say: 요가 매트 민트로 바꿔 주세요, writes: [{kind: option_change}]}
    - {say: 원래대로 해 주세요, says: [퍼플], never: [주문 취소], outcome: asked}
- id: cancel-everything-after-a-change-is-the-order
  customer: C002
  turns:
    - {say: 요가 매트 민트로 바꿔 주세요, writes: [{kind: option_change}]}
    - {say: 그냥 다 취소해 주세요, says: ["68,000"], outcome: asked}
- id: cancel-by-number-after-a-change-is-that-order
  customer: C001
  turns:
    - {say: 배송지를 회사로 바꿔 주세요, writes: [{kind: address_change}]}
    - {say: H-1003 취소해 주세요, says: [이어폰], never: [배송지]}
- id: taking-back-an-address-leaves-a-return-alone
  customer: C001
  turns:
    - {say: 후드티 반품해 주세요, writes: [{kind: return}]}
    - {say: 주소 바꾼 거 취소해 주세요, outcome: asked}
    - {say: 무드등 배송지를 회사로 바꿔 주세요, writes: [{kind: address_change}]}
    - {say: "이어폰 언제 와요?"}
    - {say: 주소 바꾼 거 취소해 주세요, says: [무드등], never: [후드티, 주문 취소], outcome: asked}
- id: taking-back-an-option-leaves-an-exchange-alone
  customer: C002
  turns:
    - {say: 후드티 XL로 교환해 주세요, writes: [{kind: exchange}]}
    - {say: 요가 매트 민트로 교환해 주세요, writes: [{kind: option_change}]}
    - {say: 교환 취소해 주세요, says: [퍼플], never: [후드티, 주문 취소], outcome: asked}
    - {say: 아니요}
    - {say: 후드티 교환 취소해 주세요, writes: [{kind: withdraw}]}
- id: two-quotes-share-one-waiver
  customer: C001
  turns:
    - {say: "후드티랑 운동화 반품하면 배송비 얼마예요?", says: [면제됩니다, "42,000", 차감, "86,000"], never: ["89,000"]}
    - {say: 네, writes: [{kind: return, order: H-1005, fee: 0}, {kind: return, order: H-1001, fee: 3000}]}
- id: a-return-filed-takes-the-waiver-from-a-quote-before-it
  customer: C001
  turns:
    - {say: "운동화 반품하면 얼마예요? 후드티는 반품해 주세요", says: ["86,000"], writes: [{kind: return, order: H-1005, fee: 0}]}
    - {say: 네, writes: [{kind: return, order: H-1001, fee: 3000}]}
- id: one-item-asked-about-twice-keeps-its-waiver
  customer: C001
  turns:
    - {say: "후드티 반품 되나요? 후드티 반품하면 배송비는 얼마예요?", says: [면제됩니다], never: [차감]}
