"""Scenes built by hand, so that a decider runs with no server and no engine."""

from dataclasses import replace
from datetime import date, timedelta

from haru_prompts.modes import find_mode
from haru_services.supervisor.decisions import decide
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.state.agenda import Change, Fact
from haru_services.supervisor.state.conversation import Conversation, Task
from haru_shared.messages.orders import (
    Customer,
    Item,
    Match,
    Option,
    OrderReport,
    Product,
    Stage,
    Target,
)
from haru_shared.messages.plan import Act, Need
from haru_shared.messages.shop import Shop
from haru_shared.public import Inquiry

TODAY = date(2026, 3, 18)
SHOP = Shop.model_validate(
    {
        "name": "가게",
        "tiers": ["일반", "단골"],
        "rules": {
            "change_of_mind": {"days": 10, "cite": "약속 제1조"},
            "return_fee": {"won": 2500, "cite": "약속 제2조"},
            "exchange_fee": {"won": 5000, "cite": "약속 제3조"},
        },
    }
)
CAP = Product(
    product_id="cap",
    name="모자",
    options=[
        Option(name="파랑", price=9000, stock=4),
        Option(name="빨강", price=9000, stock=7),
        Option(name="노랑", price=9000, stock=0, restock_on=date(2026, 4, 1)),
    ],
)


def item(stage=Stage.DELIVERED, order_id="O-1", *, days_ago=3, **fields):
    known = {"line": 1, "product_id": "cap", "name": "모자", "option": "파랑", "quantity": 1}
    if stage is Stage.DELIVERED:
        known["delivered_on"] = TODAY - timedelta(1)
    ordered_on = TODAY - timedelta(days_ago)
    return Item(order_id=order_id, stage=stage, ordered_on=ordered_on, paid=9000, **known | fields)


def task(topic, act=Act.REQUEST, span="부탁드립니다", **fields):
    return Task(need=Need(topic=topic, act=act, span=span, words=span, **fields), said=span)


def naming(*items, **fields):
    return Match(targets=[Target(product_ids=["cap"], items=[i.key for i in items])], **fields)


def steps_for(
    one, items=(), match=None, *, mode="delegate", claims=(), cap=CAP, around=None, **conversation
):
    """`around` holds any other field of the scene."""
    state = Conversation(**conversation)
    scene = Scene(
        inquiry=Inquiry(inquiry_id="1", conversation_id="1", customer_id="c", text=one.said),
        shop=SHOP,
        today=TODAY,
        mode=find_mode(mode, {}),
        conversation=state,
        report=OrderReport(
            customer=Customer(tier="단골", points=1200), items=list(items), products={"cap": cap}
        ),
        claims=list(claims),
        focus=state.focus,
    )
    scene = replace(scene, **around or {})
    return decide([one], [match or Match()], scene, turn_budget=5).errands[0].steps


def said(steps):
    return [step.situation for step in steps if isinstance(step, Fact)]


def commands(steps, how="do"):
    return [s.offered.command for s in steps if isinstance(s, Change) and s.how == how]
