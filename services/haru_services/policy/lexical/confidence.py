"""Whether the best passage really answers the question. A wrong citation is worse than none."""

from haru_services.policy.lexical.concepts import terms_of_kind
from haru_services.policy.lexical.corpus import IN_CLAUSE, IN_DOCUMENT
from haru_services.policy.lexical.question import IN_PASSING, Question, Requirement
from haru_services.policy.lexical.ranking import Hit, cover_of

ENOUGH_COVER = 0.66
ENOUGH_COVER_IF_DISTINCTIVE = 0.55  # when the passage has the question's rare concept
COMMON_WEIGHT = 0.85  # of a topic that several articles mention
INELIGIBLE_SHARE = 0.8
CLEAR_COVER = 0.85
# By how much of its score the best article must lead the next. A near tie is right half the time.
LEAD_BY_TITLE, LEAD, LEAD_IF_PARTLY_COVERED = 0.03, 0.1, 0.25
CLEAR_GAP = 0.2  # a long question raises every score, and so shrinks the lead as a share
ASKS_FOR_A_PERK = frozenset({"#tier", "#waiver", "#benefit", "#free_shipping"})


def in_order(matches: list[Hit], question: Question) -> list[Hit]:
    """Best first. An article that could not be cited yields to a close one that could."""
    for match in matches:
        match.is_eligible = _is_eligible(match, question)
    return sorted(matches, key=lambda m: -m.score * (1 if m.is_eligible else INELIGIBLE_SHARE))


def is_confident(matches: list[Hit], question: Question) -> bool:
    """`matches` are as `in_order` gave them."""
    best, needs = matches[0], question.needs
    if not best.is_eligible:
        return False
    covers = [(need, cover_of(need, best)) for need in needs]
    subjects = [cover for need, cover in covers if _is_subject(need)]
    subjects = subjects or [cover for need, cover in covers if need.origin == "background"]
    if max(subjects, default=0) <= IN_CLAUSE:
        return False
    titled = any(need.term in best.entry.title for need in needs if need.kind != "cue")
    if not titled and _is_one_common_word(needs):
        return False  # one everyday word, met in passing
    counted = [
        (need, cover)
        for need, cover in covers
        if cover >= IN_CLAUSE or not (need.kind == "hint" or _is_excused(need, best, question))
    ]
    share = sum(n.weight * cover for n, cover in counted) / sum(n.weight for n, _ in counted)
    met = _distinctive_met(best, needs)
    # 프레임 is in the documents, but "프레임 도색도 해주세요?" asks about 도색.
    strange = any(need.origin == "asked noun" and not cover for need, cover in counted)
    distinctive = any(need.origin == "phrase" or not strange for need in met)
    if share < (ENOUGH_COVER_IF_DISTINCTIVE if distinctive else ENOUGH_COVER):
        return False
    rivals = _rivals(matches, question, same_document=titled and share >= CLEAR_COVER)
    if not rivals:
        return True
    lead = LEAD if distinctive or share >= CLEAR_COVER else LEAD_IF_PARTLY_COVERED
    if share >= CLEAR_COVER and _titled_terms(best, needs) > _titled_terms(rivals[0], needs):
        lead = LEAD_BY_TITLE
    gap = best.score - rivals[0].score
    return gap >= best.score * lead or (share >= CLEAR_COVER and gap >= CLEAR_GAP)


def _rivals(matches: list[Hit], question: Question, *, same_document: bool) -> list[Hit]:
    best, *others = matches
    rivals = [match for match in others if match.is_eligible]
    if rivals and not _has_unasked_case(best, question):
        # The general rule is not rivalled by the rule for a case that no one asked about.
        rivals = [match for match in rivals if not _has_unasked_case(match, question)]
    if same_document:
        # Terms and a policy page often say the same, and then either is right.
        document = best.entry.article.citation.document
        rivals = [match for match in rivals if match.entry.article.citation.document == document]
    return rivals


def _has_unasked_case(match: Hit, question: Question) -> bool:
    return not terms_of_kind("case").isdisjoint(match.place.cases - question.terms)


def _titled_terms(match: Hit, needs: list[Requirement]) -> set[str]:
    return {need.term for need in needs if _is_subject(need)} & match.entry.title


def _is_subject(need: Requirement) -> bool:
    return need.kind not in ("hint", "cue") or need.origin in (
        "rare noun",
        "title noun",
        "combined",
    )


def _is_one_common_word(needs: list[Requirement]) -> bool:
    words = [need for need in needs if need.kind == "cue" or _is_subject(need)]
    return len(words) < 2 and all(need.weight < COMMON_WEIGHT for need in words)


def _is_eligible(match: Hit, question: Question) -> bool:
    for need in question.musts:
        if cover_of(need, match) < IN_DOCUMENT and not _is_excused(need, match, question):
            return False
    return _is_named(match, question) or not _is_about_something_else(match, question)


def _distinctive_met(match: Hit, needs: list[Requirement]) -> list[Requirement]:
    return [
        need
        for need in needs
        if need.kind in ("case", "key") or need.origin in ("rare noun", "title noun")
        if cover_of(need, match) > IN_CLAUSE
    ]


def _is_excused(need: Requirement, match: Hit, question: Question) -> bool:
    """A word in passing does not veto a clause that has what sets the question apart."""
    if need.term in IN_PASSING:
        return bool(_distinctive_met(match, question.needs))
    return need.excusable and _is_named(match, question)


def _is_named(match: Hit, question: Question) -> bool:
    """The question uses the shop's own word for the article: 캠핑장, of "캠핑장 배송"."""
    return not question.title_nouns.isdisjoint(match.entry.title)


def _is_about_something_else(match: Hit, question: Question) -> bool:
    """Points that lapse on leaving say nothing of how long points last, nor does the fee for
    a return answer a plain question about the delivery fee."""
    needs, asked, title = question.needs, question.terms, match.entry.title
    if "#preamble" in title and "#preamble" not in asked:
        return True
    if "#tier_perk" in match.place.terms and all(n.term not in ASKS_FOR_A_PERK for n in needs):
        return True
    if not (unasked := (match.entry.themes & match.place.terms) - asked):
        return False
    if unasked & terms_of_kind("case") and not title & asked & terms_of_kind("case", "key"):
        return "case" not in question.kinds
    topics = sum(need.kind == "topic" or need.origin == "rare noun" for need in needs)
    is_plain = topics < 2 and question.kinds.isdisjoint(("case", "key", "subject"))
    return is_plain and bool(unasked & terms_of_kind("subject"))
