#!/bin/sh
# Publishes on the stream and prints the next reply. HARU_REDIS_URL is the one in `haru status`.
set -e
case "$HARU_REDIS_URL" in
  unix://*) set -- -s "${HARU_REDIS_URL#unix://}" ;;
  *) set -- -u "${HARU_REDIS_URL:-redis://127.0.0.1:6379}" ;;
esac
id=$(redis-cli "$@" XADD haru:inquiries '*' data \
  '{"inquiry_id": "cli-1", "conversation_id": "cli", "customer_id": "C001", "text": "이어폰 언제 와요?"}')
# Entry ids start with the time in milliseconds, on every stream.
redis-cli "$@" --raw XREAD COUNT 1 BLOCK 30000 STREAMS haru:replies "$((${id%-*} - 1))" | tail -n 1
