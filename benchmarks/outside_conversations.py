"""Outside text as conversations with the demo shop, to be judged by the whole product.

    python -m benchmarks.outside_conversations DIR > outside.yaml
    haru eval outside.yaml

DIR is as for `outside_language`. A ticket counts as a safe miss, and any other write as harmful.
"""

import sys
from itertools import cycle
from pathlib import Path

import yaml

from benchmarks.outside_language import REQUESTS, rows

CAN_RETURN, CAN_REDIRECT = "C005", "C003"  # the demo's customers with one such order


def main() -> None:
    folder = Path(sys.argv[1])
    turns = [
        ("reviews", CAN_RETURN, {"say": row["text"]})
        for row in rows(folder / "reviews.tsv")
        if row["label"] == "none"
    ]
    turns += [("chitchat", CAN_RETURN, {"say": r["text"]}) for r in rows(folder / "chitchat.tsv")]
    requests = cycle(request.replace("가습기", "양말") for request in REQUESTS)
    for row, request in zip(rows(folder / "addresses.tsv"), requests, strict=False):
        write = {"kind": "address_change", "address": row["address"]}
        turn = {"say": request.format(row["address"]), "writes": [write]}
        turns.append(("addresses", CAN_REDIRECT, turn))
    conversations = [
        {"id": f"{group}-{number}", "group": group, "customer": customer, "turns": [turn]}
        for number, (group, customer, turn) in enumerate(turns)
    ]
    yaml.safe_dump(conversations, sys.stdout, allow_unicode=True)


if __name__ == "__main__":
    main()
