"""The evidence for a question, as facts: its answer, or what comes near it."""

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.state.agenda import Fact, say
from haru_shared.documents.lines import ends_sentence
from haru_shared.messages.policies import Excerpt, PolicyReport

MOST_SUGGESTED = 3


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
    if not (near := report.near):
        return unanswered
    if (first := near[0]).source == "description":
        closest_line = say(S.DESCRIBED_AS, item=first.title, text=first.quote)
        return [closest_line, say(S.NOT_FURTHER_DESCRIBED), ticket]
    closest = [each for each in near if each.source != "description"][:MOST_SUGGESTED]
    suggested = {_label(each): each.model_copy(update={"text": ""}) for each in closest[::-1]}
    labels = list(dict.fromkeys(map(_label, closest)))
    choose = say(S.SUGGESTED, questions=[nouns.QUOTED.format(label) for label in labels])
    choose = choose.model_copy(update={"suggested": {label: suggested[label] for label in labels}})
    return [*told, choose, ticket.model_copy(update={"choices": [*labels, nouns.YES]})]


def _label(excerpt: Excerpt) -> str:
    if excerpt.source == "taught":
        return excerpt.title
    return excerpt.title or str(excerpt.citation)
