"""What is told of where a parcel is."""

from haru_prompts.replies import nouns, sentences
from haru_prompts.replies.render import fill
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions.scene import Scene, label
from haru_services.supervisor.reply.claim_status import standing_of_item
from haru_services.supervisor.state.agenda import Fact, say
from haru_shared.messages.orders import BEFORE_DISPATCH, Item, Stage

MOST_TOLD = 4


def on_its_way(item: Item) -> bool:
    return item.stage in BEFORE_DISPATCH or item.stage is Stage.SHIPPED


def whereabouts(items: list[Item], scene: Scene) -> list[Fact]:
    parcels: dict[object, list[Item]] = {}
    for item in items:
        parcel = (item.order_id, item.stage, item.tracking_no, item.expected_on, item.claim)
        parcels.setdefault(parcel, []).append(item)
    facts = at_most([_parcel(parcel, scene) for parcel in parcels.values()])
    if len(parcels) == 1 and facts[0].situation in (S.BEFORE_DISPATCH, S.SHIPPED):
        facts.append(say(S.NO_ARRIVAL_DATE).useful())
    claimed = {item.claim.id: item for item in items if item.claim}
    return [*facts, *(standing_of_item(item).useful() for item in list(claimed.values())[:2])]


def at_most(facts: list[Fact]) -> list[Fact]:
    if len(facts) <= MOST_TOLD + 1:
        return facts
    return [*facts[:MOST_TOLD], say(S.MORE_ORDERS, count=len(facts) - MOST_TOLD)]


def is_overdue(item: Item, scene: Scene) -> bool:
    return on_its_way(item) and item.expected_on is not None and item.expected_on < scene.today


def _parcel(items: list[Item], scene: Scene) -> Fact:
    item = items[0]
    day = item.delivered_on if item.stage is Stage.DELIVERED else item.expected_on
    if is_overdue(item, scene):
        situation = S.OVERDUE
    elif item.stage in BEFORE_DISPATCH:
        situation = S.BEFORE_DISPATCH_EXPECTED if day else S.BEFORE_DISPATCH
    elif item.stage is Stage.SHIPPED:
        situation = S.SHIPPED_EXPECTED if day else S.SHIPPED
    elif item.stage is Stage.DELIVERED:
        situation = S.DELIVERED_ON if day else S.DELIVERED
    else:
        situation = S.CLOSED_ITEM
    tracking = fill(sentences.TRACKING, {"carrier": item.carrier, "number": item.tracking_no})
    return say(
        situation,
        item=label(items),
        stage=nouns.STAGES[item.stage],
        day=day.isoformat() if day else "",
        tracking=tracking.replace("( ", "(") if item.tracking_no else "",
    )
