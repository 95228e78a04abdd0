"""The policy check: do a shop's rules, its documents and the law agree?"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from haru_services.action.imports.policy_reader import law
from haru_services.action.imports.policy_reader.figures import Unit, find_figures, says_free
from haru_services.action.imports.policy_reader.void_wording import (
    ORDINARY_GOODS,
    find_void_wording,
)
from haru_shared.documents.articles import Article, split_articles
from haru_shared.documents.document import Document
from haru_shared.messages.shop import Rule, Rules, Shop
from haru_shared.public import Citation

DISCLAIMER = (
    "This check compares numbers and looks for known wording. It is not legal advice, "
    "and passing it does not show that a policy is lawful."
)
RULES_FILE = "shop.toml"

# The number that each rule enforces, which its article must state.
_NUMBERS: dict[str, tuple[str, Unit]] = {
    "change_of_mind": ("days", "days"),
    "defect": ("months", "months"),
    "return_fee": ("won", "won"),
    "exchange_fee": ("won", "won"),
    "refund": ("business_days", "business days"),
    "return_fee_waiver": ("per_month", "times"),
}
# People call 30 days a month, and write 3일 for 3영업일.
_ALSO_WRITTEN: dict[tuple[Unit, Unit], float] = {
    ("months", "days"): 30,
    ("days", "months"): 1 / 30,
    ("days", "business days"): 1,
}


@dataclass(frozen=True)
class Finding:
    level: Literal["error", "warning"]
    document: str  # a policy's title, or shop.toml
    message: str


def check_policies(shop: Shop, documents: Iterable[Document]) -> list[Finding]:
    """Errors first."""
    articles = [article for document in documents for article in split_articles(document)]
    findings = list(_against_the_law(shop.rules))
    for name, rule in shop.rules:
        if rule is not None:
            findings += _against_its_article(name, rule, articles)
    for article in articles:
        for void in find_void_wording(article):
            where = f"{article.citation.article}: " if article.citation.article else ""
            message = f'{where}"{void.sentence}" {void.fault}. {void.provision}; {law.VOID}'
            findings.append(Finding("warning", article.citation.document, message))
    return sorted(findings, key=lambda finding: finding.level)


def _against_the_law(rules: Rules) -> Iterator[Finding]:
    def harsher(setting: str, provision: law.Provision) -> Finding:
        return Finding("error", RULES_FILE, f"rules.{setting} is harsher than the law. {provision}")

    if rules.change_of_mind.days < law.WITHDRAWAL_DAYS:
        yield harsher(f"change_of_mind.days = {rules.change_of_mind.days}", law.WITHDRAWAL)
    if rules.defect.months < law.DEFECT_MONTHS:
        yield harsher(f"defect.months = {rules.defect.months}", law.DEFECT)
    if rules.refund.business_days > law.REFUND_BUSINESS_DAYS:
        yield harsher(f"refund.business_days = {rules.refund.business_days}", law.REFUND)
    for category in filter(ORDINARY_GOODS.search, rules.not_returnable.categories):
        yield harsher(f'not_returnable.categories = "{category}"', law.WITHDRAWAL)


def _against_its_article(name: str, rule: Rule, articles: list[Article]) -> Iterator[Finding]:
    values = rule.model_dump()
    if not rule.cite.strip():
        if values.get("categories") != []:
            message = f"rules.{name} has no cite, so replies will name no article for it"
            yield Finding("warning", RULES_FILE, message)
        return
    citation = Citation.parse(unicodedata.normalize("NFC", rule.cite))
    cited = [article for article in articles if _is_cited(article.citation, citation)]
    if not cited:
        message = f'rules.{name} cites "{rule.cite}", but {_absence(citation, articles)}'
        yield Finding("error", RULES_FILE, message)
        return
    text = " ".join(f"{article.title} {article.text}" for article in cited)
    if name in _NUMBERS:
        field, unit = _NUMBERS[name]
        if not _states(text, values[field], unit):
            stated = dict.fromkeys(text[f.start : f.end] for f in find_figures(text))
            message = f'rules.{name}.{field} is {values[field]}, but "{rule.cite}" does not say so'
            yield Finding(
                "error", RULES_FILE, f"{message} (it has {', '.join(stated) or 'no figure'})"
            )
    for word in filter(None, [*values.get("categories", []), values.get("tier")]):
        if _key(word) not in _key(text):
            message = f'rules.{name} names "{word}", but "{rule.cite}" does not'
            yield Finding("warning", RULES_FILE, message)


def _is_cited(article: Citation, citation: Citation) -> bool:
    whole_document = not citation.article and _key(article.document) == _key(citation.document)
    return whole_document or _key(str(article)) == _key(str(citation))


def _key(text: str) -> str:
    return re.sub(r"[\s·ㆍ․‧・]", "", text).casefold()


def _absence(citation: Citation, articles: list[Article]) -> str:
    own = [a.citation for a in articles if _key(a.citation.document) == _key(citation.document)]
    if own:
        labels = [other.article for other in own if other.article]
        shown = ", ".join(labels[:30]) + (", …" if labels[30:] else "")
        return f"that document has no {citation.article} (it has {shown or 'no headings'})"
    titles = ", ".join(dict.fromkeys(f'"{a.citation.document}"' for a in articles))
    return f'no policy is titled "{citation.document}" (there are {titles or "none"})'


def _states(text: str, value: int, unit: Unit) -> bool:
    if unit == "won" and value == 0 and says_free(text):
        return True
    return any(
        abs(figure.value * scale - value) < 1e-6
        for figure in find_figures(text)
        if (scale := 1 if figure.unit == unit else _ALSO_WRITTEN.get((figure.unit, unit)))
    )
