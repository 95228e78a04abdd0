"""Sending an edit to the action worker, and putting its report into words."""

import unicodedata

from haru_prompts.screens import knowledge as says
from haru_services.gateway.console.problems import Problem
from haru_services.gateway.console.visit import Visit
from haru_shared.messages.knowledge import Fault, TaughtAnswer, phrasings_in
from haru_shared.messages.teaching import MAX_TYPED_DOCUMENT, Edited, KnowledgeRequest

MOST_TOLD = 3
LONGEST_MESSAGE = 330  # it travels in a cookie, at nine bytes a syllable

_PRODUCTS = """
    SELECT product_id, name, product_id = :words AS is_exact FROM products
    WHERE product_id = :words OR strpos(lower(name), lower(:words)) > 0
    ORDER BY 3 DESC, 1 LIMIT 5
"""


async def save(visit: Visit, request: KnowledgeRequest) -> Edited:
    edited = await visit.ask_knowledge(request)
    if edited.refusals:
        overtaken = edited.refusals[0].code in ("stale", "gone")
        raise Problem(
            " ".join(map(_worded, edited.refusals[:MOST_TOLD])), 409 if overtaken else 400
        )
    return edited


def message_for(edited: Edited, done: str) -> str:
    if not edited.doubts:
        return done
    more = says.MORE_DOUBTS.format(count=len(edited.doubts) - 1) * (len(edited.doubts) > 1)
    return f"{says.WARNING} {done} {_worded(edited.doubts[0])}"[:LONGEST_MESSAGE] + more


def typed(visit: Visit, name: str) -> str:
    """Its line breaks are kept. The action worker holds it to its own limit."""
    lines = visit.text(name, MAX_TYPED_DOCUMENT).splitlines()
    return unicodedata.normalize("NFC", "\n".join(map(str.rstrip, lines)).strip())


def typed_prose(visit: Visit, name: str) -> str:
    """Spaced as an import reads it, so that a download of it comes back the same."""
    return "\n".join(" ".join(line.split()) for line in typed(visit, name).splitlines())


async def typed_answer(visit: Visit) -> TaughtAnswer:
    return TaughtAnswer(
        questions=phrasings_in(typed(visit, "questions")),
        answer=typed_prose(visit, "answer"),
        product_id=await typed_product(visit, "product_id"),
    )


async def typed_product(visit: Visit, name: str) -> str | None:
    """By its id, or by words of its name. What fits no product is taken for the id of a new one."""
    if not (words := visit.text(name).strip()):
        return None
    found = await visit.rows(_PRODUCTS, words=words)
    if found[1:] and not found[0].is_exact:
        names = ", ".join(f"{row.name}({row.product_id})" for row in found)
        raise Problem(says.WHICH_PRODUCT.format(words=words, names=names))
    return str(found[0].product_id) if found else words


def _worded(fault: Fault) -> str:
    words = fault.words if len(fault.words) <= 120 else f"{fault.words[:120]}…"
    rule = says.REPLY_RULES.get(fault.rule, fault.rule)
    who = says.CHANGED_BY.format(name=words) if words else ""
    return says.FAULTS[fault.code].format(words=words, rule=rule, limit=fault.limit, who=who)
