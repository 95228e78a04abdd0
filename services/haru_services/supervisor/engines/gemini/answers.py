"""From the model's verdict on a question to facts, each held to the lines that it names."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.dialogue.shop_notices import notice_of
from haru_services.supervisor.engines.gemini.commitments import check_commitments, cleaned, denies
from haru_services.supervisor.engines.gemini.figures import Figure, figures_in, without_figures
from haru_services.supervisor.engines.gemini.forms import Ending, Passage, Unusable, Verdict
from haru_services.supervisor.engines.gemini.questions import Question
from haru_services.supervisor.engines.gemini.sources import Line, Sources
from haru_services.supervisor.engines.local.text.morphemes import analyse
from haru_services.supervisor.reply.compose import sentence
from haru_services.supervisor.reply.excerpts import tell_excerpt, tell_near
from haru_services.supervisor.reply.offers import ask, offer_ticket
from haru_services.supervisor.state.agenda import Fact, say
from haru_services.supervisor.state.context import Context
from haru_services.supervisor.state.conversation import Task
from haru_shared.korean.masking import Masker
from haru_shared.korean.reply_rules import NUMBER, count_sentences, forbidden_in
from haru_shared.korean.text import normalize
from haru_shared.messages.plan import Act, Awaiting, Need
from haru_shared.messages.policies import NEAR, Excerpt, PolicyReport
from haru_shared.messages.topics import Topic

MOST_SENTENCES = 3
MOST_CHARACTERS = 500  # a size chart is long
MOST_TAUGHT = 4  # sentences; of a longer answer only those that the model names are sent

_LIMIT = re.compile(
    "까지|이내|안에|만(?![가-힣])|만[으이]|경우|이상|이하|미만|제외|별도|따로|최[대소]"
)


@dataclass(frozen=True)
class Answering:
    context: Context
    sources: Sources
    tier: str | None
    masker: Masker
    note: Callable[[str], None]  # takes the cause when a source's words replace the model's

    def facts(self, verdict: Verdict, question: Question) -> list[Fact]:
        said = [fact for passage in verdict.passages for fact in self._told(passage, question)]
        draft = question.draft if verdict.keep_draft else []
        task = Task(need=question.need, said=self.context.inquiry.text)
        if verdict.ending is Ending.ANSWERED and (said or draft):
            return [*draft, *said]
        if verdict.ending is Ending.WHICH_PRODUCT:
            return [*said, *_which_product(question, task)]
        unanswered = [self._needs_checking(question, bool(said or draft)), offer_ticket(task)]
        near = _wholes(self.sources.named(verdict.closest))
        near = [e.model_copy(update={"chance": NEAR}) for e in near if e.title and e.quote]
        return [*draft, *said, *tell_near(PolicyReport(excerpts=near), unanswered)]

    def _needs_checking(self, question: Question, in_part: bool) -> Fact:
        if in_part:
            return say(S.REST_NEEDS_CHECKING)
        not_described = (fact for fact in question.told if fact.situation is S.NOT_DESCRIBED)
        return next(not_described, say(S.NO_ARTICLE))

    def _told(self, passage: Passage, question: Question) -> list[Fact]:
        lines = self.sources.named(passage.lines)
        taught = [line for line in lines if line.excerpt.source == "taught"]
        facts = [self._as_taught(excerpt, taught) for excerpt in _wholes(taught)]
        if others := [line for line in lines if line not in taught]:
            try:
                # Words written over a taught answer as well would say it a second time.
                facts += _quoted(others) if taught else [self._worded(passage, others, question)]
            except Unusable as fault:
                self.note(str(fault))
                facts += _quoted(others)
        for fact in facts:
            if faults := forbidden_in(text := sentence(fact, self.context.now.date())):
                raise Unusable(faults[0])
            if NUMBER.search(text):
                raise Unusable("a confirmation number in an answer")
        return facts

    def _as_taught(self, excerpt: Excerpt, named: list[Line]) -> Fact:
        if excerpt.text in self.sources.notices:
            return notice_of(excerpt.text, MOST_SENTENCES)
        lines = [line for line in self.sources.lines.values() if line.excerpt is excerpt]
        if len(lines) > MOST_TAUGHT:
            lines = [line for line in lines if line in named][:MOST_TAUGHT]
        return _saying(" ".join(line.text for line in lines), [excerpt])

    def _worded(self, passage: Passage, lines: list[Line], question: Question) -> Fact:
        text = cleaned(passage.text, self.masker)
        if not 0 < count_sentences(text) <= MOST_SENTENCES or len(text) > MOST_CHARACTERS:
            raise Unusable("the answer is empty or too long")
        if faults := forbidden_in(text) + ["the answer asks"] * ("?" in text):
            raise Unusable(faults[0])
        asked = f"{question.words}\n{self.context.inquiry.text}"
        check_answer(text, lines, normalize(asked), self.tier)
        return _saying(text, _wholes(lines))


def check_answer(text: str, lines: list[Line], asked: str, tier: str | None) -> None:
    text, named = normalize(text), normalize("\n".join(line.text for line in lines))
    titles = "\n".join(excerpt.title for excerpt in _wholes(lines))
    whole = normalize("\n".join([titles, *(excerpt.text for excerpt in _wholes(lines))]))
    check_commitments(text, whole, asked)
    _check_figures(text, figures_in(named) + figures_in(titles), figures_in(asked))
    _check_tier(text, lines, tier)
    known = "".join(f"{whole}{asked}{tier or ''}".split()).casefold()
    names = [form for form, tag, *_ in analyse(without_figures(text)) if tag in ("NNP", "SL")]
    if any(len(name) > 1 and name.replace(" ", "").casefold() not in known for name in names):
        raise Unusable("a name that its sources do not have")
    # A limit may be told as a no, and a figure may be set against the customer's.
    if denies(text) and not (denies(named) or _LIMIT.search(named) or figures_in(asked)):
        raise Unusable("a no that its sources do not say")
    if all(denies(line.text) for line in lines) and not (denies(text) or _LIMIT.search(text)):
        raise Unusable("a yes where its sources say no")


def _check_figures(text: str, given: list[Figure], asked: list[Figure]) -> None:
    if "둘레" in text:  # a chart measures a garment laid flat
        given = given + [Figure(figure.value * 2, figure.unit) for figure in given]
    said = figures_in(text)
    founded = [figure for figure in said if any(map(figure.restates, given))]
    for figure in said:
        if figure in founded:
            continue
        if any(figure.value == each.value and figure.unit == each.unit for each in given):
            raise Unusable("a figure with another bound, or counted from another event")
        if not any(figure.value == each.value for each in asked):
            raise Unusable("a figure that its sources do not have")
        # The customer's figure may stand beside the shop's, but not in its place.
        if figure.unit and figure.unit in {g.unit for g in given} - {f.unit for f in founded}:
            raise Unusable("the question's figure in place of the source's")


def _check_tier(text: str, lines: list[Line], tier: str | None) -> None:
    """What is told as this tier's has the figures of this tier's line."""
    if not tier or tier not in text:
        return
    listed = [line for excerpt in _wholes(lines) for line in excerpt.text.splitlines()]
    own = [figure for line in listed if tier in line for figure in figures_in(line)]
    for unit in {figure.unit for figure in own} - {""}:
        said = [figure.value for figure in figures_in(text) if figure.unit == unit]
        if said and not any(figure.value in said for figure in own):
            raise Unusable("a figure of another tier")


def _wholes(lines: list[Line]) -> list[Excerpt]:
    return list({id(line.excerpt): line.excerpt for line in lines}.values())


def _quoted(lines: list[Line]) -> list[Fact]:
    return [
        _saying(" ".join(_ended(line.text) for line in lines if line.excerpt is whole), [whole])
        for whole in _wholes(lines)
    ]


def _ended(line: str) -> str:
    return line if line[-1:] in ".!?" else f"{line}."


def _saying(text: str, excerpts: list[Excerpt]) -> Fact:
    if len(excerpts) == 1:
        return tell_excerpt(excerpts[0].model_copy(update={"quote": text}))
    citations = [excerpt.citation for excerpt in excerpts if excerpt.citation]
    return Fact(situation=S.ARTICLE, values={"text": text}, citations=citations)


def _which_product(question: Question, task: Task) -> list[Fact]:
    """Haru's own question may list the choices."""
    if any(fact.pending and fact.pending.awaiting is Awaiting.ITEM for fact in question.draft):
        return question.draft
    need = Need(topic=Topic.PRODUCT, act=Act.QUESTION, span=question.need.span)
    task = task.model_copy(update={"need": need, "question": question.words})
    return [ask(say(S.WHICH_PRODUCT), task, Awaiting.ITEM)]
