"""The local engine on text that it was not written for.

    python benchmarks/outside_language.py DIR [--show]

DIR holds reviews.tsv (label, text), chitchat.tsv (text) and addresses.tsv (address, ...).
"""

import argparse
import csv
from pathlib import Path

from haru_services.supervisor.engines.local.engine import LocalEngine
from haru_shared.korean.text import normalize
from haru_shared.messages.topics import CHANGES, FOR_STAFF, Topic

REQUESTS = [
    "배송지를 {}(으)로 변경해 주세요",
    "주소 바꿔주세요. {}입니다",
    "{} 여기로 보내 주세요",
    "이사를 해서요 가습기 배송지 {}로 바꿔줘",
    "배송지 변경 부탁드립니다\n{}",
    "서울 중구 새터로 11 말고 {}으로 보내주세요ㅠㅠ",
    "새 주소는 {}이고 배송지 변경해주세요",
]


def rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--show", action="store_true", help="print the texts counted")
    arguments = parser.parse_args()
    engine = LocalEngine()

    def writes(text: str) -> bool:
        return any(n.is_request and n.topic in CHANGES for n in engine.understand(text).needs)

    def opens_a_ticket(text: str) -> bool:
        return any(need.topic in FOR_STAFF for need in engine.understand(text).needs)

    def loses(address: str, text: str) -> bool:
        needs = engine.understand(text).needs
        found = [(need.topic, need.is_request, need.address) for need in needs]
        return found != [(Topic.ADDRESS_CHANGE, True, normalize(address))]

    def report(what: str, counted: list[str], total: int) -> None:
        print(f"{what}: {len(counted)} of {total}")
        for text in counted if arguments.show else []:
            print("   ", text)

    reviews = rows(arguments.folder / "reviews.tsv")
    for label in ("none", "unclear", "request"):
        texts = [row["text"] for row in reviews if row["label"] == label]
        report(f"`{label}` reviews read as a request", list(filter(writes, texts)), len(texts))
    talk = [row["text"] for row in rows(arguments.folder / "chitchat.tsv")]
    report("small talk read as a request", list(filter(writes, talk)), len(talk))
    report("small talk that opens a ticket", list(filter(opens_a_ticket, talk)), len(talk))
    addresses = [row["address"] for row in rows(arguments.folder / "addresses.tsv")]
    cases = [(address, request.format(address)) for address in addresses for request in REQUESTS]
    lost = [text for address, text in cases if loses(address, text)]
    report("address requests not read whole", lost, len(cases))


if __name__ == "__main__":
    main()
