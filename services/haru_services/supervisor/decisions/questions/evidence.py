"""Putting a question to all that the shop knows: taught answers, articles and descriptions."""

from collections.abc import Sequence

from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.decisions.subject import spoken_of
from haru_services.supervisor.dialogue import phrases
from haru_services.supervisor.dialogue.tiers import depends_on_tier
from haru_services.supervisor.reply.offers import offer_ticket
from haru_services.supervisor.state.agenda import Change, Fact, Search, Step, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.documents.clauses import split_sentences
from haru_shared.documents.lines import ends_sentence
from haru_shared.messages.orders import Match, Product
from haru_shared.messages.plan import Act
from haru_shared.messages.policies import PolicyRequest, Subject
from haru_shared.messages.topics import CHANGES, QUESTIONS, Reads, Topic

MOST_SUBJECTS = 3
# What the ledger says when it has nothing on the matter.
_NOTHING_ON_RECORD = (S.NO_ORDERS, S.NO_CUSTOMER, S.NO_CLAIMS, S.WHICH_PRODUCT, S.NO_SUCH_PRODUCT)
# These topics are seldom mistaken, so it takes more to say something else of them.
_OF_ONES_OWN = (Topic.CLAIM_STATUS, Topic.DEPOSIT, Topic.DELIVERY, Topic.STOCK, Topic.PROBLEM)
OVER_A_SURE_TOPIC = 0.8
MOST_INTRODUCED = 3  # sentences


def search(
    task: Task, scene: Scene, products: Sequence[Product] = (), otherwise: list[Fact] | None = None
) -> Search:
    """With no `otherwise`, a question that nothing answers needs checking."""
    question = task.question or task.need.wording
    otherwise = otherwise or _introduction(task, products)
    tier = scene.tier if depends_on_tier(task, scene.shop) else None
    named = {name for name in scene.shop.tiers if name.casefold() in question.casefold()}
    request = PolicyRequest(
        question=question,
        tier=None if named - {tier} else tier,
        subjects=[
            Subject(product_id=p.product_id, name=p.name, description=p.description)
            for p in products[:MOST_SUBJECTS]
        ],
        of_the_goods=bool(products) and task.need.topic in (Topic.PRODUCT, Topic.STOCK),
    )
    return Search(
        request=request,
        lead_in=[say(S.TIER, tier=tier)] if tier else [],
        otherwise=otherwise or [_unknown(task, products), offer_ticket(task)],
        suggests=not otherwise,
    )


def ask_for(question: str, task: Task, scene: Scene) -> Search:
    """The kind of question is known, so it is put in the words that documents use."""
    return search(task.model_copy(update={"question": question}), scene)


def with_look_ahead(task: Task, match: Match, steps: list[Step], scene: Scene) -> list[Step]:
    """What the shop has taught goes ahead of Haru's own wording, whatever the topic seemed."""
    need, products = task.need, spoken_of(match, scene)
    is_question = need.act is Act.QUESTION and need.topic in QUESTIONS | CHANGES
    may_be_answered = is_question or need.topic in (Topic.PROBLEM, Topic.UNCLEAR)
    if not may_be_answered or task.answering or scene.mode.one_route or any(map(_writes, steps)):
        return steps
    if any(isinstance(step, Search) and step.request.question in need.words for step in steps):
        return steps
    from_the_ledger = _is_from_the_ledger(task, steps)
    reads_orders = from_the_ledger or need.topic.traits.reads is Reads.ORDERS
    if reads_orders and _asks_no_more(task, match, products):
        return steps
    if need.topic in (Topic.DELIVERY, Topic.ORDERS) and not phrases.OF_PROGRESS.search(need.words):
        return [search(task, scene, products)]  # it asks neither when nor where
    of_an_order = need.topic in CHANGES or (from_the_ledger and need.topic is not Topic.STOCK)
    described = not of_an_order and any(product.description for product in products)
    says_something = bool(need.specifics) or need.topic is not Topic.UNCLEAR
    if not (scene.has_taught or described) or not says_something:
        return steps
    ahead = search(task, scene, products).model_copy(
        update={
            "sources": ["taught", "description"] if described else ["taught"],
            "replaces": not from_the_ledger,
            "at_least": OVER_A_SURE_TOPIC if need.topic in _OF_ONES_OWN else 0,
            "lead_in": [],
            "otherwise": [],
            "suggests": False,
        }
    )
    return [ahead, *steps]


def word_for_word(task: Task, match: Match, steps: list[Step], scene: Scene) -> list[Step]:
    """The message is a taught question. That never causes a write, nor stops one."""
    whole = task.model_copy(update={"question": scene.inquiry.text})
    stays = task.need.topic in CHANGES and task.need.is_request
    stays |= task.answering or any(map(_writes, steps)) or _is_from_the_ledger(task, steps)
    ahead = search(whole, scene, spoken_of(match, scene))
    update = {"replaces": not stays, "lead_in": [], "otherwise": [], "suggests": False}
    return [ahead.model_copy(update=update | {"sources": ["taught"]}), *steps]


def _asks_no_more(task: Task, match: Match, products: Sequence[Product]) -> bool:
    """Whether the words beyond a plain question's only name the goods."""
    names = [thing for thing in task.need.things if thing not in match.unknown]
    names += [f"{p.name} {' '.join(option.name for option in p.options)}" for p in products]
    named = " ".join(names).casefold()
    return all(word in named for word in task.need.specifics)


def _introduction(task: Task, products: Sequence[Product]) -> list[Fact]:
    """For "어떤 제품이에요?", the opening of the description."""
    is_of_one = len(products) == 1 and task.need.topic is Topic.PRODUCT
    if not is_of_one or not phrases.ALL_ABOUT_IT.search(task.need.span):
        return []
    lines = products[0].description.splitlines()
    opening = [sentence for line in lines for sentence in split_sentences(line)][:MOST_INTRODUCED]
    text = " ".join(each if ends_sentence(each) else f"{each}," for each in opening).rstrip(",")
    return [say(S.DESCRIBED_AS, item=products[0].name, text=text)] if text else []


def _unknown(task: Task, products: Sequence[Product]) -> Fact:
    if len(products) == 1 and task.need.topic is Topic.PRODUCT:
        return say(S.NOT_DESCRIBED, item=products[0].name)
    return say(S.NO_ARTICLE)


def _writes(step: Step) -> bool:
    return isinstance(step, Change) and step.how == "do"


def _is_from_the_ledger(task: Task, steps: list[Step]) -> bool:
    """Whether the steps tell of this customer's orders, or of stock, which no text can."""
    topic = task.need.topic
    reads_it = topic.traits.reads is Reads.ORDERS or topic in (
        Topic.STOCK,
        Topic.CLAIM_STATUS,
        Topic.LEAD_TIME,
    )
    facts = [step for step in steps if isinstance(step, Fact)]
    return reads_it and bool(facts) and all(f.situation not in _NOTHING_ON_RECORD for f in facts)
