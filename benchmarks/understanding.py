"""CPU time and memory of the local engine: `python -m benchmarks.understanding`."""

import resource
import statistics
import time

from haru_services.supervisor.engines.local.engine import LocalEngine
from training.examples import examples

LONGEST_MESSAGE = 4000
WORST_CASES = {
    "tiny sentences": "네.",
    "tiny questions": "왜?",
    "prose": "어제 받은 셔츠가 생각보다 작아서 고민이 되는데 교환하면 배송비가 얼마인가요? ",
    "requests": "컵 취소해 주세요 ",
    "no verbs": "셔츠 교환 바지 반품 ",
    "one word": "반품",
    "one letter": "네",
    "addresses": "서울 중구 새터로 1 ",
    "digits": "1",
    "no spaces": "주문한거다른색으로사이즈결제사용",
}


def milliseconds(engine: LocalEngine, text: str) -> float:
    start = time.process_time()
    engine.understand(text)
    return (time.process_time() - start) * 1000


def main() -> None:
    start = time.process_time()
    engine = LocalEngine()
    print(f"start: {time.process_time() - start:.1f} s")
    times = [milliseconds(engine, text) for text, _ in examples("train", 1)]
    median, slow = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    print(f"{len(times)} messages: median {median:.2f} ms, 99th percentile {slow:.2f} ms")
    for name, piece in WORST_CASES.items():
        text = (piece * LONGEST_MESSAGE)[:LONGEST_MESSAGE]
        spent = min(milliseconds(engine, text) for _ in range(3))
        print(f"{LONGEST_MESSAGE} characters, {name}: {spent:.0f} ms, {spent / median:.0f} medians")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
