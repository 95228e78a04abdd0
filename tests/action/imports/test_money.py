"""Seeded runs of everything that can happen to an order, against the real store."""

import random
from collections import Counter

from haru_services.action.staff_service import decide
from haru_shared.messages import commands, moves
from haru_shared.messages.actions import Execute, History
from haru_shared.messages.imports import SettleConflict
from haru_shared.messages.staff import AmendClaim, FileClaim, MoveClaim
from tests.action.imports.files import grid

RUNS, STEPS = 12, 30
PRICES = {("cap", "red"): 10000, ("cap", "blue"): 10000, ("cap", "gold"): 12000, ("bag", "s"): 4000}
CAUSES = ["change_of_mind", "change_of_mind", "defect"]
SHIPPING, UNITS = 3000, 9


class Run:
    """One order of products of its own. Its files are all true of some earlier day."""

    def __init__(self, store, seed):
        self.store, self.dice, self.id, self.log = store, random.Random(seed), f"R{seed}", []
        self.bought = {"cap": (self.dice.randint(1, 3), "red"), "bag": (1, "s")}
        self.closed_elsewhere = False
        listed = [
            {"product_id": self.id + name, "name": self.id + name, "option": option}
            | {"price": str(price), "stock": str(UNITS)}
            for (name, option), price in PRICES.items()
        ]
        store.load("products", grid(*listed))
        self.paid = (
            sum(n * (PRICES[name, o] - 1) for name, (n, o) in self.bought.items()) + SHIPPING
        )
        self.load(self.dice.choice(["paid", "delivered", "delivered"]))

    def load(self, status, **changes):
        rows = [
            {"order_id": self.id, "customer_id": self.id, "ordered_on": "2026-03-14"}
            | {"status": status, "product_id": self.id + name, "option": option}
            | {"quantity": str(count), "paid": str(count * (PRICES[name, option] - 1))}
            | {
                "delivered_on": "2026-03-16" * (status == "delivered"),
                "shipping_paid": str(SHIPPING),
            }
            | changes
            for name, (count, option) in self.bought.items()
        ]
        assert self.store.load("orders", grid(*rows)).type == "imported"

    async def claims(self):
        owners = self.store.sql(
            "SELECT DISTINCT customer_id FROM claims WHERE order_id = %s", self.id
        )
        found = [await self.store.ledger.history(History(customer_id=who)) for [who] in owners]
        return [claim for each in found for claim in each.claims]

    def own_terms(self):
        money = {"fee": self.dice.choice([0, 1000]), "amount": self.dice.randrange(0, 45000, 500)}
        chosen = self.dice.sample(sorted(money), self.dice.choice([0, 0, 1, 2]))
        return {name: money[name] for name in chosen} | {"exception": "사정"}

    async def file(self, claims):
        dice = self.dice
        line, stage = dice.choice(self.store.items(self.id, "line, stage"))
        item = {"line": line, "quantity": dice.choice([None, 1, 2])}
        name, option = dice.choice(list(PRICES))
        on = {"order_id": self.id, "reason": dice.choice(CAUSES), "item": item, "items": [item]}
        on |= {"option": option, "product_id": self.id + name}
        kinds = (
            (commands.Cancel, commands.ChangeOption)
            if stage == "paid"
            else (commands.Return, commands.Exchange)
        )
        command = dice.choice(kinds)(**on)
        if claims and dice.random() < 0.1:
            command = commands.Withdraw(claim_id=dice.choice(claims).id)
        [[owner]] = self.store.sql("SELECT customer_id FROM orders WHERE order_id = %s", self.id)
        if dice.random() < 0.5:
            request = FileClaim(actor="a", customer_id=owner, command=command, **self.own_terms())
            return await decide(self.store.ledger, request)
        key = f"{self.id}-{len(self.log)}"
        ids = {"key": key, "inquiry_id": key, "conversation_id": key, "customer_id": owner}
        return await self.store.ledger.execute(Execute(**ids, command=command))

    async def move(self, claims):
        possible = [
            (claim, move)
            for claim in claims
            for move in moves.staff_moves(claim.terms.kind, claim.status, bool(claim.received_on))
            if move != "reject" or self.dice.random() < 0.2
        ]
        if not possible:
            return await self.file(claims)
        claim, move = self.dice.choice(possible)
        seen = {"actor": "a", "claim_id": claim.id, "expected": claim.status}
        return await decide(self.store.ledger, MoveClaim(**seen, move=move, note="사유"))

    async def amend(self, claims):
        if not (claims := [c for c in claims if moves.is_open(c.terms.kind, c.status)]):
            return None
        dice, claim = self.dice, self.dice.choice(claims)
        line = {"line": claim.terms.items[0].line, "quantity": dice.randint(1, 3)}
        option = dice.choice(["red", "blue", "gold"])
        changes = [{"cause": dice.choice(CAUSES)}, {"items": [line]}, {"option": option}]
        change = dice.choice([*changes, self.own_terms()])
        seen = {"actor": "a", "claim_id": claim.id, "expected": claim.status}
        return await decide(self.store.ledger, AmendClaim(**seen | change))

    async def import_file(self, _claims):
        status = self.dice.choice(["paid", "shipped", "delivered"] * 3 + ["returned"])
        self.closed_elsewhere |= status == "returned"
        self.load(status, **self.dice.choice([{}, {}, {}, {"customer_id": f"{self.id}-heir"}]))
        return status

    async def take_the_files_side(self, _claims):
        ours = [conflict for conflict in self.store.conflicts() if conflict.order_id == self.id]
        return [(c, self.store.ask(SettleConflict(id=c.id, take_theirs=True)).type) for c in ours]

    def check(self, claims):
        standing = [claim for claim in claims if claim.status not in ("rejected", "withdrawn")]
        swapped = [c for c in standing if c.status in ("done", "replacement_sent")]
        paid = self.paid + sum(claim.terms.price_difference for claim in swapped)
        assert sum(claim.terms.amount or 0 for claim in standing) <= paid, self.log

        [[in_stock, least]] = self.store.sql(
            "SELECT sum(units), min(units) FROM stock WHERE product_id IN (%s, %s)",
            *(self.id + name for name in self.bought),
        )
        lines = self.store.items(self.id, "stage, quantity")
        with_customer = sum(n for stage, n in lines if stage not in ("cancelled", "returned"))
        reserved = _units(standing, "exchange", "accepted", "picked_up", "received")
        unsaleable = [c for c in standing if not c.received_on or c.terms.reason == "defect"]
        lost = _units(unsaleable, "return", "refunded") + _units(
            unsaleable, "exchange", "replacement_sent"
        )
        everywhere = in_stock + with_customer + reserved + lost
        at_first = UNITS * len(PRICES) + sum(count for count, _ in self.bought.values())
        assert least >= 0
        # What the shop's own system closed, it restocks itself.
        assert everywhere <= at_first if self.closed_elsewhere else everywhere == at_first, self.log


def _units(claims, kind, *statuses):
    chosen = [c for c in claims if c.terms.kind == kind and c.status in statuses]
    return sum(item.quantity for claim in chosen for item in claim.terms.items)


async def test_no_sequence_refunds_more_than_was_paid_or_moves_stock_twice(store):
    reached = Counter()
    for seed in range(RUNS):
        run, claims = Run(store, seed), []
        acts = [run.file, run.move, run.amend, run.import_file, run.take_the_files_side]
        for act in run.dice.choices(acts, [4, 7, 3, 2, 2], k=STEPS):
            run.log.append(f"{seed} {act.__name__}: {await act(claims)!r}")
            run.check(claims := await run.claims())
        reached.update(claim.status for claim in claims)
        reached["amended"] += sum(claim.terms.revision for claim in claims)

    assert min(reached[end] for end in ("refunded", "replacement_sent", "amended")) > 0, reached
