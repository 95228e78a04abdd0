"""From the items concerned to commands. What an item's stage is decides which command it gets."""

from typing import Literal

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions import doubts
from haru_services.supervisor.decisions.items import Pick
from haru_services.supervisor.decisions.questions import general
from haru_services.supervisor.decisions.scene import Scene, by_order, label
from haru_services.supervisor.dialogue import phrases
from haru_services.supervisor.reply.offers import ask, hand_over
from haru_services.supervisor.reply.refusals import turned_down
from haru_services.supervisor.state.agenda import Change, Fact, Step, say
from haru_services.supervisor.state.conversation import Offered, Task
from haru_shared.messages.commands import (
    Cancel,
    ChangeAddress,
    ChangeOption,
    Command,
    Exchange,
    Line,
    Return,
    Withdraw,
)
from haru_shared.messages.orders import BEFORE_DISPATCH, Item, Match, OptionFit, Stage
from haru_shared.messages.plan import Act, Awaiting, Reason
from haru_shared.messages.topics import Topic
from haru_shared.public import Kind

How = Literal["do", "offer", "tell"]
MOST_OPTIONS = 8


def commands_for(task: Task, match: Match, picks: list[Pick], how: How, scene: Scene) -> list[Step]:
    items = list({item.key: item for found in picks for item in found.items}.values())
    scene.attend_to(items)
    lines = {
        item.key: Line(line=item.line, quantity=_quantity(found, task))
        for found in picks
        for item in found.items
    }
    steps: list[Step] = []
    for order in by_order(items):
        if task.need.topic is Topic.ADDRESS_CHANGE:
            steps += _address(_about(task, order), match, order, how, scene)
            continue
        for group in _alike(order, task):
            counts = [count for item in group if (count := lines[item.key].quantity)]
            about = _about(task, group, counts[0] if counts else None)
            steps += _claim(about, match, group, [lines[i.key] for i in group], how, scene)
    if task.need.topic is not Topic.CANCEL and (fee := general.fee_if_asked(task, scene)):
        return [
            step.model_copy(update={"if_refused": fee}) if isinstance(step, Change) else step
            for step in steps
        ]
    return steps


def change(task: Task, command: Command, items: list[Item], how: How) -> Change:
    """Saying again what we offered confirms it as well as a yes does."""
    known = next((offered for offered in task.offered if offered.command == command), None)
    return Change(
        how=how,
        task=task,
        offered=known or Offered(command=command),
        item=label(items),
        confirmed=known is not None,
    )


def _quantity(found: Pick, task: Task) -> int | None:
    count = (found.quantity or task.quantity) if len(found.items) == 1 else None
    # "귤 3개가 썩었어요" counts fruit, not boxes.
    counts_contents = task.need.reason is Reason.DEFECT and found.items[0].quantity < (count or 0)
    return None if counts_contents else count


def _about(task: Task, items: list[Item], quantity: int | None = None) -> Task:
    return task.model_copy(update={"among": [item.key for item in items], "quantity": quantity})


def _alike(order: list[Item], task: Task) -> list[list[Item]]:
    """The items of one order that can share a command."""
    groups: dict[object, list[Item]] = {}
    for item in order:
        alone = task.need.topic is Topic.EXCHANGE or item.claim is not None
        stage = Stage.PAID if item.stage in BEFORE_DISPATCH else item.stage
        groups.setdefault(item.key if alone else stage, []).append(item)
    return list(groups.values())


def _claim(
    task: Task, match: Match, items: list[Item], lines: list[Line], how: How, scene: Scene
) -> list[Step]:
    item, topic = items[0], task.need.topic
    reason = task.need.reason or Reason.CHANGE_OF_MIND
    if item.claim and topic is Topic.CANCEL and item.claim.kind is not Kind.CANCEL:
        return [change(task, Withdraw(claim_id=item.claim.id), items, how)]
    # The customer's account of the parcel and the record disagree, which no rule can settle.
    never_came = task.undelivered and item.stage is Stage.DELIVERED
    came_early = reason is not Reason.CHANGE_OF_MIND and item.stage is Stage.SHIPPED
    if how == "do" and (never_came or came_early):
        return [hand_over(task, "delivery", item.order_id, [label(items)])]
    if topic is Topic.EXCHANGE:
        return _exchange(task, match.option_fits.get(item.key), item, lines[0], how, scene)
    cancel = Cancel(order_id=item.order_id, items=lines)
    take_back = Return(order_id=item.order_id, items=lines, reason=reason)
    instead: How = "offer" if how == "do" else how
    if item.stage in BEFORE_DISPATCH:
        return [change(task, cancel, items, how)]
    if item.stage is not Stage.DELIVERED:
        return [change(task, take_back if topic is Topic.RETURN else cancel, items, how)]
    if topic is not Topic.CANCEL:
        return [change(task, take_back, items, how)]
    as_return = task.need.model_copy(update={"topic": Topic.RETURN, "act": Act.QUESTION})
    returning = task.model_copy(update={"need": as_return})
    return [change(task, cancel, items, how), change(returning, take_back, items, instead)]


def _address(task: Task, match: Match, items: list[Item], how: How, scene: Scene) -> list[Step]:
    address = task.need.address
    if match.saved_address and (address is None or address not in task.said.split(" / ")[-1]):
        address = match.saved_address.address
    action = nouns.CHANGES[Topic.ADDRESS_CHANGE]
    if address:
        order = [item for item in scene.report.items if item.order_id == items[0].order_id]
        if (
            how == "do"
            and len(items) < len(order)
            and doubts.singles_out(task.need.span, task.need.things)
        ):
            how = "offer"  # an order has one address, and the offer names all that would move
        need = task.need.model_copy(update={"address": address})
        command = ChangeAddress(order_id=items[0].order_id, address=address)
        return [change(task.model_copy(update={"need": need}), command, items, how)]
    cite = scene.shop.rules.address_change.cite
    if gone := next((item for item in items if item.stage not in BEFORE_DISPATCH), None):
        refusal = say(
            S.ALREADY_DISPATCHED, item=label(items), stage=nouns.STAGES[gone.stage], action=action
        )
        return [turned_down(refusal.citing(cite), task)]
    customer = scene.report.customer
    saved = (
        [a.label for a in customer.addresses if a.address != items[0].address] if customer else []
    )
    situation = S.WHICH_ADDRESS_OR_SAVED if saved else S.WHICH_ADDRESS
    question = say(situation, item=label(items), labels=saved)
    if task.need.act is Act.REQUEST:
        unknown = [say(S.NO_EARLIER_ADDRESS)] if phrases.AS_BEFORE.search(task.need.span) else []
        return [*unknown, ask(question, task, Awaiting.ADDRESS, saved)]
    possible = say(S.CAN_CHANGE, item=label(items), action=action).citing(cite)
    return [possible, ask(question, task, Awaiting.ADDRESS, saved, firm=False)]


def _exchange(
    task: Task, fit: OptionFit | None, item: Item, line: Line, how: How, scene: Scene
) -> list[Step]:
    fit = fit or OptionFit()
    reason = task.need.reason or Reason.CHANGE_OF_MIND
    undispatched = item.stage in BEFORE_DISPATCH
    replaces = reason is not Reason.CHANGE_OF_MIND and not undispatched
    wanted = fit.wanted if replaces else [name for name in fit.wanted if name != item.option]
    if reason is Reason.WRONG_ITEM and replaces and wanted and item.option not in wanted:
        # The other option may be the one that came, unless the words say "to" it.
        how = "offer" if how == "do" else how
        wanted = wanted if phrases.INTO_A_CHOICE.search(task.need.words) else [item.option]
    if replaces and not wanted and not fit.unavailable:
        wanted = [item.option]
    product = scene.report.products.get(item.product_id)
    in_stock = [o.name for o in (product.options if product else []) if o.stock != 0]
    others = [name for name in in_stock if name and name != item.option]
    if len(wanted) == 1 and not fit.unavailable:
        task = task.model_copy(update={"earlier": wanted[0]})
        overlooks = doubts.overlooks_an_option(task.need.words, item.option, wanted[0])
        overlooks |= doubts.hints_at_another_option(task.need.words, item, wanted[0], others)
        if how == "do" and overlooks:
            how = "offer"
        command: Command = Exchange(
            order_id=item.order_id, item=line, option=wanted[0], reason=reason
        )
        if undispatched:
            command = ChangeOption(order_id=item.order_id, item=line, option=wanted[0])
        step = change(task, command, [item], how)
        return [step.model_copy(update={"other_options": others[:MOST_OPTIONS]})]
    choices = ([name for name in wanted if name in in_stock] or others)[:MOST_OPTIONS]
    asking = _which_option(task, fit, item, choices) if how != "tell" else []
    if undispatched:
        action = nouns.KINDS[Kind.OPTION_CHANGE]
        possible = say(S.CAN_CHANGE, item=label([item]), action=action)
        tells = task.need.act is not Act.REQUEST and bool(choices)
        cited = [possible.citing(scene.shop.rules.address_change.cite)] if tells else []
        return [*cited, *general.fee_if_asked(task, scene), *asking]
    # Ask the rule first: there is no point in choosing a size for an exchange that cannot be.
    any_option = Exchange(order_id=item.order_id, item=line, option=None, reason=reason)
    return [change(task, any_option, [item], "tell").model_copy(update={"then_ask": asking})]


def _which_option(task: Task, fit: OptionFit, item: Item, choices: list[str]) -> list[Fact]:
    facts = [say(S.NO_SUCH_OPTION, item=item.name, option=fit.unavailable)] * bool(fit.unavailable)
    if not choices:
        none = say(S.NO_OTHER_OPTION, item=item.name)
        if item.stage in BEFORE_DISPATCH:
            return [*facts, none]
        return [*facts, none, ask(say(S.ANY_DEFECT), task, Awaiting.REASON, firm=False)]
    earlier = f"{task.earlier} {task.need.words}".strip() if len(fit.wanted) > 1 else ""
    situation = S.WHICH_OPTION
    if len(choices) == 1:
        situation, earlier = S.ONLY_OPTION, choices[0]  # so that a yes names it
    question = say(situation, item=item.name, options=choices)
    asked = task.model_copy(update={"earlier": earlier})
    return [
        *facts,
        ask(question, asked, Awaiting.OPTION, choices, firm=task.need.act is Act.REQUEST),
    ]
