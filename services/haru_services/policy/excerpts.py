"""A passage as the report shows it: cut to the statements that apply."""

from dataclasses import replace

from haru_services.policy.evidence import Evidence
from haru_services.policy.judge.meeting import FIRM, ways_of
from haru_services.policy.lexical.question import Question
from haru_services.policy.lexical.wording import wording_of
from haru_services.policy.quotes import quote
from haru_shared.documents.clauses import split_label, split_sentences
from haru_shared.korean.reply_rules import count_sentences
from haru_shared.messages.policies import Excerpt

MOST_TAUGHT = 4  # sentences, which leaves a reply room for a notice or a question


def excerpt_of(passage: Evidence, chance: float, question: Question, tier: str | None) -> Excerpt:
    shown = passage.excerpt.quote
    if (listed := passage.passage) and listed.items:
        if not _names_its_label(question, listed.items[0]):
            listed = replace(listed, items=listed.siblings)
        shown = quote(listed, tier) or shown
    elif passage.excerpt.source == "taught" and count_sentences(shown) > MOST_TAUGHT:
        shown = _answering_part(shown, question)
    return passage.excerpt.model_copy(update={"quote": shown, "chance": round(chance, 3)})


def _names_its_label(question: Question, item: str) -> bool:
    """One tier's line, quoted to someone who named no tier, would pass for the whole rule."""
    if (labelled := split_label(item)) is None:
        return True
    return any(ways_of(word, wording_of(labelled[0])) & FIRM for word in question.words)


def _answering_part(answer: str, question: Question) -> str:
    """The run of sentences that meets most words. A run keeps each proviso with its rule."""
    sentences = [sentence for line in answer.splitlines() for sentence in split_sentences(line)]
    met = [
        {at for at, word in enumerate(question.words) if ways_of(word, wording_of(text)) & FIRM}
        for text in sentences
    ]
    starts = range(max(len(sentences) - MOST_TAUGHT, 0) + 1)
    first = max(starts, key=lambda at: len(set[int]().union(*met[at : at + MOST_TAUGHT - 1])))
    run = sentences[first : first + MOST_TAUGHT]
    while len(run) > 1 and count_sentences(" ".join(run)) > MOST_TAUGHT:
        run.pop()
    return " ".join(filter(None, run))
