"""Whether the best passage really answers the question. A wrong citation is worse than none."""

from haru_services.policy.question import Need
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
LEAD, LEAD_IF_PARTLY_COVERED = 0.1, 0.25


def in_order(matches: list[Match], needs: list[Need]) -> list[Match]:
    """Best first. An article that could not be cited yields to a close one that could."""
    return sorted(
        matches, key=lambda m: -m.score * (1 if _is_eligible(m, needs) else INELIGIBLE_SHARE)
    )


def is_confident(matches: list[Match], needs: list[Need]) -> bool:
    best = matches[0]
    covers = [(need, cover_of(need, best)) for need in needs]
    subjects = [cover for need, cover in covers if need.kind not in ("hint", "cue")]
    if max(subjects, default=0) <= IN_CLAUSE or not _is_eligible(best, needs):
        return False
    titled = any(need.term in best.entry.title for need in needs if need.kind != "cue")
    if not titled and _is_one_common_word(needs):
        return False  # one everyday word, met in passing
    counted = [(need, cover) for need, cover in covers if need.kind != "hint" or cover >= IN_CLAUSE]
    share = sum(n.weight * cover for n, cover in counted) / sum(n.weight for n, _ in counted)
    distinctive = any(n.kind in ("case", "key") and cover > IN_CLAUSE for n, cover in covers)
    if share < (ENOUGH_COVER_IF_DISTINCTIVE if distinctive else ENOUGH_COVER):
        return False
    rivals = [match for match in matches[1:] if _is_eligible(match, needs)]
    cases = terms_of_kind("case") - asked_terms(needs)
    if cases.isdisjoint(best.place.terms):
        # The general rule is not rivalled by the rule for a case that no one asked about.
        rivals = [match for match in rivals if cases.isdisjoint(match.place.terms)]
    if share >= CLEAR_COVER:
        # Terms and a policy page often say the same, and then either is right.
        document = best.entry.article.citation.document
        rivals = [m for m in rivals if not titled or m.entry.article.citation.document == document]
    lead = LEAD if distinctive or share >= CLEAR_COVER else LEAD_IF_PARTLY_COVERED
    return not rivals or rivals[0].score <= best.score * (1 - lead)


def _is_one_common_word(needs: list[Need]) -> bool:
    first, *others = (need for need in needs if need.kind != "hint")
    return not others and first.weight < COMMON_WEIGHT


def _is_eligible(match: Match, needs: list[Need]) -> bool:
    covered = all(cover_of(need, match) >= IN_DOCUMENT for need in needs if need.required)
    return covered and not _is_about_something_else(match, needs)


def _is_about_something_else(match: Match, needs: list[Need]) -> bool:
    """Points that lapse on leaving say nothing of how long points last, nor does the fee for
    a return answer a plain question about the delivery fee."""
    asked, title = asked_terms(needs), match.entry.title
    unasked = (title & match.place.terms) - asked
    if "#preamble" in title - asked:
        return True
    if unasked & terms_of_kind("case") and not title & asked & terms_of_kind("case", "key"):
        return not _is_narrow(needs, "case")
    topics = sum(need.kind == "topic" for need in needs)
    is_plain = topics < 2 and not _is_narrow(needs, "case", "key", "subject")
    return is_plain and bool(unasked & terms_of_kind("subject"))


def _is_narrow(needs: list[Need], *kinds: str) -> bool:
    return any(need.kind in kinds for need in needs)
