"""An exchange for another product. It is read back with its difference, and staff decide."""

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions.changes.commands import MOST_OPTIONS, change
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.reply.offers import ask, offer_ticket
from haru_services.supervisor.reply.refusals import turned_down
from haru_services.supervisor.state.agenda import Search, Step, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.commands import Exchange, Line
from haru_shared.messages.orders import Item, Match, Product, ProductFit, Stage
from haru_shared.messages.plan import Awaiting, Reason
from haru_shared.messages.policies import PolicyRequest


def for_another_product(task: Task, match: Match, scene: Scene) -> list[Step]:
    policy = Search(request=PolicyRequest(question=nouns.OTHER_PRODUCT_QUESTION))
    if (named := _both_ends(task, match, scene)) is None:
        return [turned_down(say(S.SAME_PRODUCT_ONLY), task), policy, offer_ticket(task, "request")]
    item, product = named
    quantity = task.quantity if task.into else match.targets[0].quantity
    scene.attend_to([item])
    fit = match.product_fits.get(product.product_id, ProductFit())
    in_stock = [option.name for option in product.options if option.stock != 0]
    options = fit.options or in_stock or [option.name for option in product.options[:1]] or [""]
    if len(options) > 1:
        choices = options[:MOST_OPTIONS]
        question = say(S.WHICH_OPTION_OF, item=product.name, options=choices)
        # The answer is matched together with `question`, and so against this product's options.
        settled = {"question": product.name, "into": product.product_id, "among": [item.key]}
        asked = task.model_copy(update=settled | {"quantity": quantity})
        return [ask(question, asked, Awaiting.OPTION, choices)]
    command = Exchange(
        order_id=item.order_id,
        item=Line(line=item.line, quantity=quantity),
        option=options[0],
        product_id=product.product_id,
        reason=task.need.reason or Reason.CHANGE_OF_MIND,
    )
    return [change(task, command, [item], "offer")]


def _both_ends(task: Task, match: Match, scene: Scene) -> tuple[Item, Product] | None:
    if task.into:
        keys, product_id = task.among, task.into
    elif len(match.targets) == 2 and len(match.targets[1].product_ids) == 1:
        keys, product_id = match.targets[0].items, match.targets[1].product_ids[0]
    else:
        return None
    held = [item for item in scene.items(keys) if item.stage is Stage.DELIVERED]
    product = scene.report.products.get(product_id)
    return (held[0], product) if len(held) == 1 and product else None
