"""Whether the best passage really answers the question. A wrong citation is worse than none."""

from haru_services.policy.question import IN_PASSING, Need
from haru_services.policy.ranking import (
    IN_CLAUSE,
    IN_DOCUMENT,
    Match,
    asked_terms,
    cover_of,
    terms_of_kind,
)

ENOUGH_COVER = 0.66
ENOUGH_COVER_IF_DISTINCTIVE = 0.55  # when the passage has the question's rare concept
COMMON_WEIGHT = 0.85  # of a topic that several articles mention
INELIGIBLE_SHARE = 0.8
CLEAR_COVER = 0.85
# By how much of its score the best article must lead the next. A near tie is right half the time.
LEAD_BY_TITLE, LEAD, LEAD_IF_PARTLY_COVERED = 0.03, 0.1, 0.25
CLEAR_GAP = 0.2  # a long question raises every score, and so shrinks the lead as a share
ASKS_FOR_A_PERK = frozenset({"#tier", "#waiver", "#benefit", "#free_shipping"})


def in_order(matches: list[Match], needs: list[Need]) -> list[Match]:
    """Best first. An article that could not be cited yields to a close one that could."""
    return sorted(
        matches, key=lambda m: -m.score * (1 if _is_eligible(m, needs) else INELIGIBLE_SHARE)
    )


def is_confident(matches: list[Match], needs: list[Need]) -> bool:
    best = matches[0]
    covers = [(need, cover_of(need, best)) for need in needs]
    subjects = [cover for need, cover in covers if _is_subject(need)]
    subjects = subjects or [cover for need, cover in covers if need.origin == "background"]
    if max(subjects, default=0) <= IN_CLAUSE or not _is_eligible(best, needs):
        return False
    titled = any(need.term in best.entry.title for need in needs if need.kind != "cue")
    if not titled and _is_one_common_word(needs):
        return False  # one everyday word, met in passing
    counted = [
        (need, cover)
        for need, cover in covers
        if cover >= IN_CLAUSE or not (need.kind == "hint" or _is_excused(need, best, needs))
    ]
    share = sum(n.weight * cover for n, cover in counted) / sum(n.weight for n, _ in counted)
    met = _distinctive_met(best, needs)
    # 프레임 is in the documents, but "프레임 도색도 해주세요?" asks about 도색.
    strange = any(need.origin == "asked noun" and not cover for need, cover in counted)
    distinctive = any(need.origin == "phrase" or not strange for need in met)
    if share < (ENOUGH_COVER_IF_DISTINCTIVE if distinctive else ENOUGH_COVER):
        return False
    rivals = _rivals(matches, needs, same_document=titled and share >= CLEAR_COVER)
    if not rivals:
        return True
    lead = LEAD if distinctive or share >= CLEAR_COVER else LEAD_IF_PARTLY_COVERED
    if share >= CLEAR_COVER and _titled_terms(best, needs) > _titled_terms(rivals[0], needs):
        lead = LEAD_BY_TITLE
    gap = best.score - rivals[0].score
    return gap >= best.score * lead or (share >= CLEAR_COVER and gap >= CLEAR_GAP)


def _rivals(matches: list[Match], needs: list[Need], *, same_document: bool) -> list[Match]:
    best, *others = matches
    rivals = [match for match in others if _is_eligible(match, needs)]
    cases = terms_of_kind("case") - asked_terms(needs)
    if cases.isdisjoint(best.place.terms):
        # The general rule is not rivalled by the rule for a case that no one asked about.
        rivals = [match for match in rivals if cases.isdisjoint(match.place.terms)]
    if same_document:
        # Terms and a policy page often say the same, and then either is right.
        document = best.entry.article.citation.document
        rivals = [match for match in rivals if match.entry.article.citation.document == document]
    return rivals


def _titled_terms(match: Match, needs: list[Need]) -> set[str]:
    return {need.term for need in needs if _is_subject(need)} & match.entry.title


def _is_subject(need: Need) -> bool:
    return need.kind not in ("hint", "cue") or need.origin in (
        "rare noun",
        "title noun",
        "combined",
    )


def _is_one_common_word(needs: list[Need]) -> bool:
    words = [need for need in needs if need.kind == "cue" or _is_subject(need)]
    return len(words) < 2 and all(need.weight < COMMON_WEIGHT for need in words)


def _is_eligible(match: Match, needs: list[Need]) -> bool:
    covered = all(
        cover_of(need, match) >= IN_DOCUMENT or _is_excused(need, match, needs)
        for need in needs
        if need.required or need.excusable
    )
    return covered and (_is_named(match, needs) or not _is_about_something_else(match, needs))


def _distinctive_met(match: Match, needs: list[Need]) -> list[Need]:
    return [
        need
        for need in needs
        if need.kind in ("case", "key") or need.origin in ("rare noun", "title noun")
        if cover_of(need, match) > IN_CLAUSE
    ]


def _is_excused(need: Need, match: Match, needs: list[Need]) -> bool:
    """A word in passing does not veto a clause that has what sets the question apart."""
    if need.term in IN_PASSING:
        return bool(_distinctive_met(match, needs))
    return need.excusable and _is_named(match, needs)


def _is_named(match: Match, needs: list[Need]) -> bool:
    """The question uses the shop's own word for the article: 캠핑장, of "캠핑장 배송"."""
    return any(need.origin == "title noun" and need.term in match.entry.title for need in needs)


def _is_about_something_else(match: Match, needs: list[Need]) -> bool:
    """Points that lapse on leaving say nothing of how long points last, nor does the fee for
    a return answer a plain question about the delivery fee."""
    asked, title = asked_terms(needs), match.entry.title
    unasked = (title & match.place.terms) - asked
    if "#preamble" in title - asked:
        return True
    if "#tier_perk" in match.place.terms and all(n.term not in ASKS_FOR_A_PERK for n in needs):
        return True
    if unasked & terms_of_kind("case") and not title & asked & terms_of_kind("case", "key"):
        return not _is_narrow(needs, "case")
    topics = sum(need.kind == "topic" or need.origin == "rare noun" for need in needs)
    is_plain = topics < 2 and not _is_narrow(needs, "case", "key", "subject")
    return is_plain and bool(unasked & terms_of_kind("subject"))


def _is_narrow(needs: list[Need], *kinds: str) -> bool:
    return any(need.kind in kinds for need in needs)
