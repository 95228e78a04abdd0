"""What a rule concludes."""

from dataclasses import dataclass, replace

from haru_shared.messages.actions import AlreadyFiled, Refused, Terms
from haru_shared.messages.shop import Rule


@dataclass(frozen=True, slots=True)
class Allowed:
    terms: Terms
    shipping_refund: int = 0  # the part of `terms.amount` that is the order's shipping
    stock_unknown: bool = False  # so staff must look first

    @property
    def needs_staff(self) -> bool:
        return self.stock_unknown or bool(self.terms.price_difference or self.terms.product_id)

    def but(self, **changes: object) -> "Allowed":
        return replace(self, terms=self.terms.model_copy(update=changes))


Stopped = Refused | AlreadyFiled
Verdict = Allowed | Stopped


def cites(*rules: Rule) -> list[str]:
    """Their articles, each once. A shop need not name one for every rule."""
    return list(dict.fromkeys(rule.cite for rule in rules if rule.cite))
