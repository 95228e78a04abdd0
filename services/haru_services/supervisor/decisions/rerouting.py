"""What an engine cannot know without the shop's data: which words are its options."""

from haru_services.supervisor.decisions.parcels import on_its_way
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.dialogue import phrases
from haru_services.supervisor.dialogue.shop_notices import asks_lead_time
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.orders import BEFORE_DISPATCH, Match, Stage
from haru_shared.messages.plan import Act, Reason
from haru_shared.messages.topics import QUESTIONS, Topic

_VAGUE = (Topic.POLICY, Topic.UNCLEAR, Topic.DETAIL, Topic.OFF_TOPIC)
_MAY_ASK_WHEN = (Topic.POLICY, Topic.UNCLEAR, Topic.DEPOSIT)


def rerouted(task: Task, match: Match, scene: Scene) -> Task:
    need = task.need
    if topic := _about_the_goods(task, match, scene) or _about_the_order(task, match, scene):
        update = {"topic": topic, "act": Act.QUESTION}
        return task.model_copy(update={"need": need.model_copy(update=update)})
    named = scene.items([key for target in match.targets for key in target.items])
    of_a_parcel = any(item.carrier and not item.delivered_on for item in named)
    if need.topic is Topic.POLICY and of_a_parcel and phrases.WHICH_CARRIER.search(need.span):
        return task.model_copy(update={"need": need.model_copy(update={"topic": Topic.DELIVERY})})
    if task.answering or need.address or phrases.NAMES_THE_CHANGE.search(need.words):
        return task
    names_an_option = any(fit.wanted for fit in match.option_fits.values())
    if need.topic is Topic.EXCHANGE and match.saved_address and not names_an_option:
        return task.model_copy(
            update={"need": need.model_copy(update={"topic": Topic.ADDRESS_CHANGE})}
        )
    if need.topic is Topic.ADDRESS_CHANGE and names_an_option and not match.saved_address:
        exchange = need.model_copy(update={"topic": Topic.EXCHANGE})
        return task.model_copy(update={"need": exchange, "careful": True})
    return task


def _about_the_goods(task: Task, match: Match, scene: Scene) -> Topic | None:
    """ "245 있나요?" is of stock if the goods at hand come in such sizes."""
    need = task.need
    is_open = need.topic in (Topic.POLICY, Topic.PRODUCT) and not task.answering
    if is_open and match.targets and phrases.HOW_MANY_LEFT.search(need.span):
        return Topic.STOCK
    if is_open and match.targets and (match.browses or "price" in match.asks):
        return Topic.PRODUCT if need.topic is Topic.POLICY and len(need.specifics) < 4 else None
    if task.answering or not scene.focus.products:
        return None
    sent = (item for item in scene.report.items if item.stage not in BEFORE_DISPATCH)
    owns_it = any(item.product_id in scene.focus.products for item in sent)
    on_its_page = scene.focus.source == "product_page" and scene.report.customer is not None
    wonders = need.topic is Topic.PROBLEM and "?" in need.span
    if wonders and on_its_page and not owns_it and need.reason is not Reason.WRONG_ITEM:
        return Topic.PRODUCT  # "변색이 심한가요?" from one who does not have it
    names_an_option = any(fit.options or fit.unavailable for fit in match.product_fits.values())
    if need.topic in _VAGUE and names_an_option and "availability" in match.asks:
        return Topic.STOCK
    is_a_question = need.topic is Topic.DETAIL and need.act is Act.QUESTION
    return Topic.PRODUCT if is_a_question and not match.targets else None


def _about_the_order(task: Task, match: Match, scene: Scene) -> Topic | None:
    """One who waits for an order, or has yet to pay for it, most likely asks about that one."""
    need, words = task.need, task.need.wording
    if task.answering or need.topic not in QUESTIONS | {Topic.UNCLEAR}:
        return None
    unpaid = any(item.stage is Stage.UNPAID for item in scene.report.items)
    if unpaid and phrases.OF_PAYING_IN.search(words):
        return Topic.DEPOSIT
    has_a_parcel = any(item.carrier or on_its_way(item) for item in scene.report.items)
    if need.topic is Topic.DELIVERY and not has_a_parcel and phrases.WHICH_CARRIER.search(words):
        return Topic.POLICY
    named = scene.items([key for target in match.targets for key in target.items])
    shown = [item for item in scene.report.items if item.product_id in scene.focus.products]
    awaits = any(map(on_its_way, named or shown))
    of_its_own = named or phrases.HAS_BOUGHT.search(words) or len(need.specifics) < 2
    if awaits and need.topic in _MAY_ASK_WHEN and of_its_own and asks_lead_time(need):
        return Topic.DELIVERY
    plain_speed = len(need.specifics) < 3 and phrases.OF_SPEED.search(words)
    return Topic.LEAD_TIME if need.topic in (Topic.POLICY, Topic.PRODUCT) and plain_speed else None
