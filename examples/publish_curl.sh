#!/bin/sh
# Asks over HTTP and prints the answer. Run it twice: the same id gets the same answer.
curl --silent --show-error --fail-with-body "${HARU_URL:-http://127.0.0.1:8080}/v1/inquiries?wait=30" \
  --header "Authorization: Bearer ${HARU_API_KEY:?set it to a key from haru keys create}" \
  --header "Content-Type: application/json" \
  --data '{"inquiry_id": "curl-1", "conversation_id": "curl", "customer_id": "C001", "text": "이어폰 언제 와요?"}'
