"""Which of the customer's claims a task is about."""

from haru_prompts.replies import nouns
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.dialogue import phrases
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.actions import Claim
from haru_shared.messages.orders import Match, item_key
from haru_shared.messages.topics import Topic
from haru_shared.public import Kind

MOST_TOLD = 3


def kinds_named(task: Task) -> set[Kind]:
    span = task.need.span
    kinds = {kind for kind, noun in nouns.KINDS.items() if noun in span}
    if nouns.CHANGES[Topic.REFUND] in span:
        kinds |= {Kind.RETURN, Kind.CANCEL}
    # The 취소 of "반품 취소" is the withdrawing, not the claim.
    elif task.need.topic is Topic.WITHDRAW:
        kinds.discard(Kind.CANCEL)
    return kinds - {Kind.WITHDRAW, Kind.TICKET} or _changes_named(span)


def _changes_named(span: str) -> set[Kind]:
    """ "주소 바꾼 거", "사이즈 변경"."""
    if not phrases.A_CHANGE.search(span):
        return set()
    if phrases.THE_ADDRESS.search(span):
        return {Kind.ADDRESS_CHANGE}
    options = {Kind.OPTION_CHANGE, Kind.EXCHANGE}
    return options if phrases.THE_OPTION.search(span) else {Kind.ADDRESS_CHANGE, *options}


def numbers_named(task: Task) -> list[str]:
    return phrases.numbers_in(task.need.wording)


def meant(claims: list[Claim], task: Task, match: Match) -> list[Claim]:
    claims, kinds = named_in(claims, task, match), kinds_named(task)
    if numbers_named(task):
        return claims
    return [claim for claim in claims if claim.terms.kind in kinds] or claims


def named_in(claims: list[Claim], task: Task, match: Match) -> list[Claim]:
    """By number, or else by product. All of them when the words hold neither."""
    if numbers := numbers_named(task):
        return [claim for claim in claims if claim.id in numbers]
    if products := {product for target in match.targets for product in target.product_ids}:
        return [c for c in claims if products & {item.product_id for item in c.terms.items}]
    return claims


def keys_of(claim: Claim) -> list[str]:
    order_id = claim.terms.order_id
    return [item_key(order_id, item.line) for item in claim.terms.items] if order_id else []


def attend_to(claims: list[Claim], scene: Scene) -> None:
    if keys := [key for claim in claims for key in keys_of(claim)]:
        products = [item.product_id for claim in claims for item in claim.terms.items]
        scene.focus = scene.focus.model_copy(
            update={"items": keys, "products": list(dict.fromkeys(products))}
        )
