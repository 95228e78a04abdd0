"""What Haru calls each product: its everyday name, with no more than tells it from its twins."""

from collections import defaultdict
from collections.abc import Mapping

from haru_shared.korean.listings import asides_of, everyday_name


def labels_of(names: Mapping[str, str]) -> dict[str, str]:
    """By product id, as `names` are."""
    twins = defaultdict(list)
    for product_id, name in names.items():
        twins[everyday_name(name)].append(product_id)
    labels: dict[str, str] = {}
    for brief, product_ids in twins.items():
        spelt = {names[product_id] for product_id in product_ids}
        label_of = _told_apart(brief, spelt) if len(spelt) > 1 else {}
        labels |= {p: label_of.get(names[p], brief) for p in product_ids}
    return labels


def _told_apart(brief: str, names: set[str]) -> dict[str, str]:
    asides = {name: asides_of(name) for name in names}
    shared = set.intersection(*map(set, asides.values()))
    own = {name: [each for each in its if each not in shared] for name, its in asides.items()}
    for most in (1, 2, 3):
        labels = {name: " ".join([brief, *its[:most]]) for name, its in own.items()}
        if len(set(labels.values())) == len(names):
            return labels
    return {name: name for name in names}
