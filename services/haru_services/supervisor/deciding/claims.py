"""Following up a claim, and taking one back."""

from haru_prompts import nouns
from haru_prompts.situations import Situation as S
from haru_services.supervisor import cues
from haru_services.supervisor.asking import ask, offer_ticket
from haru_services.supervisor.conversation import Task
from haru_services.supervisor.deciding import general, undoing
from haru_services.supervisor.deciding.commanding import How, change
from haru_services.supervisor.deciding.scene import Scene
from haru_services.supervisor.facts import Step, say
from haru_services.supervisor.standing import standing_of, subject_of
from haru_shared.actions import Claim
from haru_shared.commands import Withdraw
from haru_shared.orders import Match, item_key
from haru_shared.plan import Act, Aspect, Awaiting, Hedge, Topic
from haru_shared.public import Kind, Outcome, Status

MOST_TOLD = 3
_WITHDRAWABLE_KINDS = (Kind.EXCHANGE, Kind.RETURN, Kind.CANCEL)
_ENDED = (Status.DONE, Status.WITHDRAWN, Status.REJECTED, Status.CLOSED)


def decide_status(task: Task, match: Match, scene: Scene) -> list[Step]:
    claims = _meant([c for c in scene.claims if c.terms.kind is not Kind.WITHDRAW], task, match)
    here = [c for c in claims if c.conversation_id == scene.inquiry.conversation_id]
    claims = here or [c for c in claims if c.status not in _ENDED] or claims[:1]
    aspects = task.need.aspects
    if not claims and cues.PERIOD.search(task.need.words):
        return general.decide_policy(task, match, scene)
    if not claims and aspects and not cues.ALREADY_ASKED.search(task.need.words or task.need.span):
        return general.aftermath(aspects, scene)
    if not claims:
        return [say(S.NO_CLAIMS), *general.aftermath(aspects, scene), offer_ticket(task)]
    claims = claims[:MOST_TOLD]
    _attend_to(claims, scene)
    steps: list[Step] = [fact for claim in claims for fact in standing_of(claim)]
    live = [claim for claim in claims if claim.status not in (*_ENDED, Status.REFUNDED)]
    if not aspects and any(claim.terms.amount is not None for claim in live):
        refund = general.aftermath([Aspect.REFUND_TIME], scene)
        return [*steps, *(fact.extra() for fact in refund if fact.step == "say")]
    return [*steps, *general.aftermath(aspects if live else [], scene)]


def decide_withdrawal(task: Task, match: Match, scene: Scene) -> list[Step]:
    made = _change_meant(task, match, scene)
    if made and (steps := undoing.undo(made, task, scene, named=bool(_kinds_named(task)))):
        return steps
    could = [c for c in scene.claims if c.terms.kind in _WITHDRAWABLE_KINDS or c.withdrawable]
    claims = _meant(could, task, match)
    live = [claim for claim in claims if claim.withdrawable]
    if not live and not claims:
        outcome = Outcome.REFUSED if task.need.is_request else Outcome.ANSWERED
        return [say(S.NOTHING_TO_WITHDRAW).ending_in(outcome)]
    live = _narrowed(live, task, match, scene) or claims[:1]
    _attend_to(live, scene)
    if len(live) > 1 and not match.everything:
        labels = [subject_of(claim.terms) for claim in live]
        asked = task.model_copy(update={"among": [claim.id for claim in live]})
        return [ask(say(S.WHICH_CLAIM, claims=labels), asked, Awaiting.ITEM, labels)]
    doubtful = task.careful or task.need.hedge is Hedge.UNSURE or _may_mean_other(task, match, live)
    how: How = "do" if task.need.act is Act.REQUEST and not doubtful else "offer"
    return [change(task, Withdraw(claim_id=claim.id), [], how) for claim in live[:MOST_TOLD]]


def _change_meant(task: Task, match: Match, scene: Scene) -> Claim | None:
    """The new address or option that is to be taken back, unless an open claim fits as well."""
    just_filed = set(scene.conversation.just_filed)
    kinds = _kinds_named(task) or just_filed
    if Kind.EXCHANGE in kinds:  # what customers call a new option, dispatched or not
        kinds = {*kinds, Kind.OPTION_CHANGE}
    numbers = cues.numbers_in(task.need.words or task.need.span)
    claims = [c for c in _named(scene.claims, task, match) if numbers or c.terms.kind in kinds]
    if not claims or not undoing.is_in_force(claims[0]):
        return None
    rivalled = claims[0].terms.kind not in just_filed and any(c.withdrawable for c in claims)
    return None if rivalled else claims[0]


def _may_mean_other(task: Task, match: Match, claims: list[Claim]) -> bool:
    """The words name goods that we do not know, or another kind of claim than the one open."""
    named = _kinds_named(task)
    unknown = not match.targets and any(word in task.need.span for word in match.unknown)
    return unknown or bool(named and claims[0].terms.kind not in named)


def _kinds_named(task: Task) -> set[Kind]:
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
    if not cues.A_CHANGE.search(span):
        return set()
    if cues.THE_ADDRESS.search(span):
        return {Kind.ADDRESS_CHANGE}
    options = {Kind.OPTION_CHANGE, Kind.EXCHANGE}
    return options if cues.THE_OPTION.search(span) else {Kind.ADDRESS_CHANGE, *options}


def _meant(claims: list[Claim], task: Task, match: Match) -> list[Claim]:
    claims, kinds = _named(claims, task, match), _kinds_named(task)
    if cues.numbers_in(task.need.words or task.need.span):
        return claims
    return [claim for claim in claims if claim.terms.kind in kinds] or claims


def _named(claims: list[Claim], task: Task, match: Match) -> list[Claim]:
    """By number, or else by product. All of them when the words hold neither."""
    if numbers := cues.numbers_in(task.need.words or task.need.span):
        return [claim for claim in claims if claim.id in numbers]
    if products := {product for target in match.targets for product in target.product_ids}:
        return [c for c in claims if products & {item.product_id for item in c.terms.items}]
    return claims


def _narrowed(claims: list[Claim], task: Task, match: Match, scene: Scene) -> list[Claim]:
    if task.answering and match.position is not None:
        listed = [claim for number in task.among for claim in claims if claim.id == number]
        if -len(listed) <= match.position < len(listed):
            return [listed[match.position]]
    if match.everything:
        return claims
    described = {key for key, fit in match.option_fits.items() if fit.described}
    for keys in (described, set(scene.focus.items)):
        claims = [claim for claim in claims if keys & set(_keys(claim))] or claims
    return claims


def _keys(claim: Claim) -> list[str]:
    order_id = claim.terms.order_id
    return [item_key(order_id, item.line) for item in claim.terms.items] if order_id else []


def _attend_to(claims: list[Claim], scene: Scene) -> None:
    if keys := [key for claim in claims for key in _keys(claim)]:
        products = [item.product_id for claim in claims for item in claim.terms.items]
        scene.focus = scene.focus.model_copy(
            update={"items": keys, "products": list(dict.fromkeys(products))}
        )
