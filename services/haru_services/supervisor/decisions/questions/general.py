"""Answers that hold for any order: from the shop's rules, or else from its documents."""

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions.questions.evidence import search
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.decisions.subject import spoken_of
from haru_services.supervisor.dialogue import phrases
from haru_services.supervisor.dialogue.tiers import depends_on_tier
from haru_services.supervisor.reply.offers import offer_ticket
from haru_services.supervisor.state.agenda import Fact, Search, Step, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.orders import Match, Product, Stage
from haru_shared.messages.plan import FAULTS, Aspect, Reason
from haru_shared.messages.policies import PolicyRequest
from haru_shared.messages.topics import Topic


def decide_policy(task: Task, match: Match, scene: Scene) -> list[Step]:
    words, period = task.need.wording, scene.shop.rules.change_of_mind
    products = spoken_of(match, scene)
    changes = [
        t for t in (Topic.RETURN, Topic.EXCHANGE) if phrases.FEE_OF[nouns.CHANGES[t]].search(words)
    ]
    if not changes and phrases.FEE_OF_SENDING_BACK.search(words):
        changes = [Topic.RETURN] * (task.need.reason is Reason.CHANGE_OF_MIND)
    if fees := [fact for topic in changes for fact in fee(topic, scene)]:
        if task.need.reason in FAULTS:
            return [*terms(task, scene)]
        if depends_on_tier(task, scene.shop) or task.need.reason is Reason.CHANGE_OF_MIND:
            return [*fees]
        return [search(task, scene, products, fees)]
    if phrases.PERIOD.search(words):
        action = "·".join(nouns.CHANGES[topic] for topic in (Topic.RETURN, Topic.EXCHANGE))
        told = say(S.RULE_PERIOD, action=action, days=period.days).citing(period.cite)
        return [search(task, scene, products, [told])]
    return [search_or_defect_rule(task, scene, products)]


def search_or_defect_rule(task: Task, scene: Scene, products: list[Product]) -> Search:
    asked = search(task, scene, products)
    ids = {product.product_id for product in products}
    has_it = any(i.stage is Stage.DELIVERED and i.product_id in ids for i in scene.report.items)
    return or_the_rule(asked, task, scene) if has_it and task.need.reason in FAULTS else asked


def or_the_rule(asked: Search, task: Task, scene: Scene) -> Search:
    """Where no text speaks of their case, one who has the goods still needs the time limit."""
    rule = terms(task, scene)[0]
    otherwise = [rule, say(S.CASE_NEEDS_CHECKING), offer_ticket(task)]
    return asked.model_copy(update={"otherwise": otherwise})


def aftermath(aspects: list[Aspect], scene: Scene) -> list[Step]:
    """What follows a claim: the pickup and the refund."""
    steps: list[Step] = []
    if Aspect.PICKUP in aspects:
        request = PolicyRequest(question=nouns.PICKUP_QUESTION)
        steps.append(Search(request=request, otherwise=[say(S.NO_ARTICLE)]))
    if Aspect.REFUND_TIME in aspects:
        refund = scene.shop.rules.refund
        steps.append(say(S.RULE_REFUND, days=refund.business_days).citing(refund.cite))
    return steps


def terms(task: Task, scene: Scene) -> list[Fact]:
    need, rules = task.need, scene.shop.rules
    topics = need.alternatives or [need.topic]
    if need.topic is Topic.ADDRESS_CHANGE:
        return [say(S.RULE_ADDRESS).citing(rules.address_change.cite)]
    if topics == [Topic.CANCEL]:
        return [say(S.RULE_CANCEL).citing(rules.cancel.cite)]
    defect = say(S.RULE_DEFECT, months=rules.defect.months).citing(rules.defect.cite)
    if need.reason in FAULTS:
        return [defect]
    claims = dict.fromkeys(t if t is Topic.EXCHANGE else Topic.RETURN for t in topics)
    action = "·".join(nouns.CHANGES[topic] for topic in claims)
    period = say(S.RULE_PERIOD, action=action, days=rules.change_of_mind.days)
    period = period.citing(rules.change_of_mind.cite)
    fees = [fact for topic in claims for fact in fee(topic, scene)]
    if Aspect.COST in need.aspects:
        return [*([period] if Aspect.DEADLINE in need.aspects else []), *fees, defect.extra()]
    if Aspect.DEADLINE in need.aspects:
        return [period, defect.useful()]
    return [period, *(fact.useful() for fact in fees), defect.extra()]


def excluded_goods(task: Task, match: Match, scene: Scene) -> list[Fact]:
    """Of the products named, those that cannot come back on a change of mind."""
    rule = scene.shop.rules.not_returnable
    if task.need.topic in (Topic.ADDRESS_CHANGE, Topic.CANCEL) or task.need.reason in FAULTS:
        return []
    named = [scene.report.products[i] for target in match.targets for i in target.product_ids]
    action = nouns.CHANGES[task.need.topic]
    return [
        say(S.CATEGORY_EXCLUDED, item=p.name, category=p.category, action=action).citing(rule.cite)
        for p in named[:2]
        if all(product.category in rule.categories for product in named)
    ]


def fee_if_asked(task: Task, scene: Scene) -> list[Fact]:
    asked = Aspect.COST in task.need.aspects and task.need.topic is not Topic.ADDRESS_CHANGE
    return fee(task.need.topic, scene) if asked else []


def fee(topic: Topic, scene: Scene) -> list[Fact]:
    rules = scene.shop.rules
    rule = rules.exchange_fee if topic is Topic.EXCHANGE else rules.return_fee
    situation = S.RULE_FEE if rule.won else S.RULE_NO_FEE
    action = nouns.CHANGES[topic if topic is Topic.EXCHANGE else Topic.RETURN]
    facts = [say(situation, action=action, fee=rule.won).citing(rule.cite)]
    if rule is rules.return_fee and rule.won and rules.return_fee.both_ways_if_free:
        facts.append(say(S.RULE_BOTH_WAYS, fee=2 * rule.won).citing(rule.cite))
    if rule.won and rule.how_to_pay:
        facts.append(say(S.HOW_TO_PAY, text=rule.how_to_pay).useful())
    waiver = rules.return_fee_waiver
    if topic is Topic.EXCHANGE or waiver is None or not rule.won:
        return facts
    if scene.tier is None:
        situation = S.RULE_WAIVER_FOR
    else:
        situation = S.RULE_WAIVER if scene.tier == waiver.tier else S.RULE_NO_WAIVER
    by_tier = say(situation, tier=scene.tier or "", waived=waiver.tier, count=waiver.per_month)
    return [*facts, by_tier.citing(waiver.cite)]
