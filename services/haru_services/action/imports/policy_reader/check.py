"""The policy check: do a shop's rules, its documents and the law agree?"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from haru_prompts.screens import policy_check as says
from haru_services.action.imports.policy_reader import law
from haru_services.action.imports.policy_reader.figures import Unit, find_figures, says_free
from haru_services.action.imports.policy_reader.grounds import ORDINARY_GOODS
from haru_services.action.imports.policy_reader.void_wording import find_void_wording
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
NUMBERS: dict[str, tuple[str, Unit]] = {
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
    code: str
    facts: Mapping[str, object]
    rule: str = ""

    @property
    def message(self) -> str:
        return says.ENGLISH[self.code].format(rule=self.rule, **self.facts)

    @property
    def korean(self) -> str:
        rule, unit = says.RULES.get(self.rule, self.rule), says.UNITS.get(self.rule, "")
        return says.KOREAN[self.code].format(
            rule=rule, unit=unit, document=self.document, **self.facts
        )


def check_policies(shop: Shop, documents: Iterable[Document]) -> list[Finding]:
    """Errors first."""
    articles = [article for document in documents for article in split_articles(document)]
    findings = list(against_the_law(shop.rules))
    for name, rule in shop.rules:
        if rule is not None:
            findings += _against_its_article(name, rule, articles)
    for article in articles:
        where = f"{article.citation.article}: " if article.citation.article else ""
        for void in find_void_wording(article):
            facts = {
                "where": where,
                "cite": cite_of(article),
                "sentence": void.sentence,
                "law": void.provision,
                "article": void.provision.name,
                "void": law.VOID,
            }
            findings.append(Finding("warning", article.citation.document, void.code, facts))
    return sorted(findings, key=lambda finding: finding.level)


def cite_of(article: Article) -> str:
    """As a rule must write it, for a reply to tell the document from its heading."""
    citation = article.citation
    if Citation.parse(str(citation)) == citation or not citation.article:
        return str(citation)
    return f"{citation.document} > {citation.article}"


def against_the_law(rules: Rules) -> Iterator[Finding]:
    def harsher(rule: str, value: int, limit: int, provision: law.Provision) -> Finding:
        facts = {"field": NUMBERS[rule][0], "value": value, "limit": limit, "law": provision}
        return Finding("error", RULES_FILE, "harsher", facts, rule)

    if (days := rules.change_of_mind.days) < law.WITHDRAWAL_DAYS:
        yield harsher("change_of_mind", days, law.WITHDRAWAL_DAYS, law.WITHDRAWAL)
    if (months := rules.defect.months) < law.DEFECT_MONTHS:
        yield harsher("defect", months, law.DEFECT_MONTHS, law.DEFECT)
    if (days := rules.refund.business_days) > law.REFUND_BUSINESS_DAYS:
        yield harsher("refund", days, law.REFUND_BUSINESS_DAYS, law.REFUND)
    for category in filter(ORDINARY_GOODS.search, rules.not_returnable.categories):
        facts = {"value": category, "law": law.WITHDRAWAL}
        yield Finding("error", RULES_FILE, "harsher_category", facts, "not_returnable")


def _against_its_article(name: str, rule: Rule, articles: list[Article]) -> Iterator[Finding]:
    def finding(level: Literal["error", "warning"], code: str, **facts: object) -> Finding:
        return Finding(level, RULES_FILE, code, facts | {"cite": rule.cite}, name)

    values = rule.model_dump()
    if not rule.cite.strip():
        if values.get("categories") != []:
            yield finding("warning", "no_cite")
        return
    citation = Citation.parse(unicodedata.normalize("NFC", rule.cite))
    cited = [article for article in articles if _is_cited(article.citation, citation)]
    if not cited:
        yield finding("error", "no_article", absence=_absence(citation, articles))
        return
    text = " ".join(f"{article.title} {article.text}" for article in cited)
    if name in NUMBERS:
        field, unit = NUMBERS[name]
        if not _states(text, values[field], unit):
            figures = list(find_figures(text))
            alike = [figure for figure in figures if figure.unit == unit] or figures
            stated = ", ".join(dict.fromkeys(text[f.start : f.end] for f in alike))
            code = "other_figure" if stated else "no_figure"
            yield finding("error", code, field=field, value=values[field], stated=stated)
    for word in filter(None, [*values.get("categories", []), values.get("tier")]):
        if _key(word) not in _key(text):
            yield finding("warning", "not_named", value=word)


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
