"""The evidence for a question, as facts: its answer, or what comes near it."""

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.state.agenda import Fact, say
from haru_shared.documents.lines import ends_sentence
from haru_shared.messages.policies import Excerpt, PolicyReport

MOST_SUGGESTED = 3
AS_LIKELY_AS_NOT = 0.43  # the closest passage is quoted, with a word that it may not answer
WORTH_SHOWING = 0.17  # a description's closest line is an aside to "this needs checking"


def tell_excerpt(excerpt: Excerpt) -> Fact:
    if excerpt.source == "description":
        situation = S.DESCRIBED if ends_sentence(excerpt.quote) else S.DESCRIBED_AS
        return say(situation, item=excerpt.title, text=excerpt.quote)
    situation = S.TAUGHT if excerpt.source == "taught" else S.ARTICLE
    citations = [excerpt.citation] if excerpt.citation else []
    return Fact(situation=situation, values={"text": excerpt.quote}, citations=citations)


def tell_answer(report: PolicyReport) -> list[Fact]:
    """Nothing unless the judge is sure."""
    if (best := report.answer) is None:
        return []
    also = [
        say(S.DESCRIPTION, text=each.quote).useful()
        for each in report.near[1:]
        if each.source == best.source == "description" and each.product_id == best.product_id
    ]
    return [tell_excerpt(best), *also[:1]]


def tell_near(report: PolicyReport, unanswered: list[Fact]) -> list[Fact]:
    """`unanswered` says that it needs checking, and ends in the offer of a ticket."""
    *told, ticket = unanswered
    near = report.near
    if any(fact.citations for fact in told):
        return unanswered  # a rule has been cited, and says more than a guess would
    if report.excerpts and (first := report.excerpts[0]).source == "description":
        return [*_closest_line(first, told), ticket]
    if not near:
        return unanswered
    is_general = near[0].source == "taught" and near[0].product_id is None
    if is_general and near[0].chance >= AS_LIKELY_AS_NOT:
        asked = say(S.IF_YOU_MEAN, question=nouns.QUOTED.format(near[0].title))
        return [asked, tell_excerpt(near[0]), say(S.NOT_FURTHER_DESCRIBED), ticket]
    closest = [each for each in near if each.source != "description"][:MOST_SUGGESTED]
    suggested = {_label(each): each.model_copy(update={"text": ""}) for each in closest[::-1]}
    labels = list(dict.fromkeys(map(_label, closest)))
    choose = say(S.SUGGESTED, questions=[nouns.QUOTED.format(label) for label in labels])
    choose = choose.model_copy(update={"suggested": {label: suggested[label] for label in labels}})
    return [*told, choose, ticket.model_copy(update={"choices": [*labels, nouns.YES]})]


def _closest_line(line: Excerpt, unanswered: list[Fact]) -> list[Fact]:
    if line.chance >= AS_LIKELY_AS_NOT:
        return [say(S.DESCRIBED_AS, item=line.title, text=line.quote), say(S.NOT_FURTHER_DESCRIBED)]
    aside = say(S.DESCRIPTION, text=line.quote).useful()
    return [*unanswered, aside] if line.chance >= WORTH_SHOWING else unanswered


def _label(excerpt: Excerpt) -> str:
    if excerpt.source == "taught":
        return excerpt.title
    return excerpt.title or str(excerpt.citation)
