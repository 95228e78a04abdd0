# Posts as shoppers write them on a product's board. Model-written and model-labelled.
- id: restock-of-goods-in-stock
  customer: no-order
  turns: [{say: "12번은 언제 재입고되나요?", product: N231, says: [그레이 40개, 이 상품이나 옵션이 아니라면, 문의를 남겨]}]
- id: plain-stock-offers-no-ticket
  customer: no-order
  turns: [{say: "그레이 재고 있어요?", product: N231, says: [40개], never: [담당자]}]
- id: a-colour-that-is-not-made
  customer: no-order
  turns: [{say: "질문이요 보라색은 없나요?", product: N231, says: [옵션이 없]}]
- id: another-things-width
  customer: no-order
  turns: [{say: "시곗줄 폭이 몇 센치인가요?", product: N216, says: [담당자 확인], never: ["132"]}]
- id: a-figure-of-another-scale
  customer: no-order
  turns: [{say: "폭이 21미리인데 어느 걸 사야 하나요?", product: N216, never: [보다, "132"]}]
- id: why-a-price-differs
  customer: no-order
  turns: [{say: "가격이 다른 사이트하고 다른 이유가 뭔가요?", product: N228, never: ["84,000"]}]
- id: the-price-itself
  customer: no-order
  turns: [{say: "가격이 어떻게 되나요?", product: N228, says: ["84,000"]}]
- id: a-weight-is-no-dispatch
  customer: no-order
  turns: [{say: "무게는 얼마나 나가나요?", product: N228, never: [추석]}]
- id: what-comes-with-it-is-no-lead-time
  customer: no-order
  turns: [{say: "이거 사면 전구까지 오는 거죠?", product: N228, never: [영업일, 추석]}]
- id: a-worry-before-buying-is-no-claim
  customer: no-order
  turns: [{say: "테두리 도금 변색이 심한가요?", product: N228, never: [어느 쪽으로]}]
- id: anger-gets-an-apology-and-a-person
  customer: got-rug
  turns:
    - {say: "장사를 왜 이렇게 성의 없이 하십니까?", product: N229, says: [죄송, 문의를 남겨], never: [상품 설명]}
    - {say: "네", writes: {kind: ticket}}
- id: hurrying-a-refund-files-none
  customer: got-rug
  turns: [{say: "환불 좀 빨리 해주세요 알아보고 연락 주신다더니 아직도 확인 중인가요?", product: N229}]
- id: a-wish-and-a-question-on-how
  customer: got-rug
  turns:
    - {say: "안 어울려서 반품하려고 합니다 그대로 포장해서 편의점 택배로 보내면 되나요?", product: N229}
- id: a-wish-and-a-question-on-the-fee
  customer: got-rug
  turns:
    - say: "크기가 안 맞아서 환불 신청하려고 하는데다시 보내려면 반품 배송이 얼마나 내야 하나요?"
      says: [접수해 드릴까요]
      never: [어느 쪽으로]
- id: a-case-with-no-article-still-gets-the-period
  customer: got-rug
  turns: [{say: "구매 확정을 눌렀는데 반품 가능한가요?", product: N229, says: [10일, 담당자 확인]}]
- id: own-order-by-a-day
  customer: paid-mirror
  turns: [{say: "방금 주문했어요 연휴 전까진 받을 수 있나요?", product: N228, says: [출고 전], never: [취소]}]
- id: a-wrong-choice-before-dispatch
  customer: paid-mirror
  turns: [{say: "블랙을 시킨다는 걸 잘못 시켰는데 어쩌죠?", product: N228, never: [반품]}]
- id: two-unanswered-questions-say-so-once
  customer: no-order
  turns:
    - say: "디자이너가 누구예요? 그리고 사장님 고향은 어디예요?"
      product: N228
      never: ["필요합니다. 문의하신"]
- id: waiting-for-staff
  customer: no-order
  turns:
    - {say: "상담원 연결해 주세요", writes: {kind: ticket}}
    - {say: "언제 연결돼요", says: [답변을 기다리고]}
- id: a-listing-that-leaves-the-same-day
  customer: no-order
  turns: [{say: "지금 주문하면 언제 받아요?", product: N209, says: [12시]}]
- id: how-big-is-not-how-much
  customer: no-order
  turns: [{say: "대충 사이즈 얼마인가요?", product: N228, says: ["165"], never: ["84,000"]}]
- id: still-expecting-what-is-marked-delivered
  customer: got-rug
  turns: [{say: "나머지는 언제 발송되나요?", product: N229, says: [문의를 남겨]}]
- id: advice-with-no-chart-gives-the-options
  customer: no-order
  turns: [{say: "평소 240 신는데 어떤 사이즈 사면 될까요?", product: N205, says: [담당자]}]
- id: a-listings-code-is-no-order-number
  customer: waiting-cabinet
  turns: [{say: "KD0628 배송 언제 돼요?", product: N224, says: [10/22]}]
- id: a-notice-for-later-orders
  customer: waiting-cabinet
  turns: [{say: "언제 출고되나요?", product: N224, says: [10/22], never: [추석]}]
- id: the-fee-after-a-defect
  customer: got-rug
  turns:
    - {say: "하자 때문에 반품 보냈는데 배송비를 입금하라는 문자가 왔네요?", never: [고객님 부담]}
