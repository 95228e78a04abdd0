"""Importing rules and policies. The policy check's findings are told, and stop nothing."""

from collections.abc import Iterable, Iterator

import sqlalchemy as sa

from haru_prompts.screens import policy_check
from haru_prompts.screens.imports import on_files
from haru_prompts.screens.imports.remark import Language
from haru_services.action.imports.importing import audit_import
from haru_services.action.imports.policies import store_policies, stored_policies
from haru_services.action.imports.policy_reader.check import DISCLAIMER, check_policies
from haru_services.action.imports.policy_reader.read import Document
from haru_services.action.imports.policy_reader.revisions import paired_articles
from haru_services.action.imports.rules import change_settings
from haru_services.action.imports.storing.differences import differences, first_of
from haru_services.action.imports.transaction import held_shop, take_turn
from haru_shared.documents.articles import Article, split_articles
from haru_shared.messages.imports import PREVIEW_ROWS, Change, Imported
from haru_shared.messages.shop import Shop

RULE_COLUMNS = ["key", "value"]
POLICY_COLUMNS = ["document", "article", "title", "text"]


def import_rules(
    connection: sa.Connection, shop: Shop, actor: str, language: Language = "english"
) -> Imported:
    """A top-level key that the file leaves out stays as it is; `rules` is replaced as a whole."""
    take_turn(connection)
    before = held_shop(connection)
    stated = {k: v for k, v in shop.model_dump(mode="json").items() if k in shop.model_fields_set}
    changed = change_settings(connection, stated)
    if before.demo and {"name", "today"} & set(changed):  # another shop's file
        change_settings(connection, {"demo": False})
    renamed = [on_files.RENAMED(old=before.name, new=shop.name)] * ("name" in changed)
    old, new = (dict(_settings(each)) for each in (before, held_shop(connection)))
    rows = rule_rows(shop)
    report = Imported(
        rows=len(rows),
        updated=len(changed),
        notes=[remark.worded(language) for remark in renamed] + _findings(connection, language),
        header=RULE_COLUMNS,
        sample=rows[:PREVIEW_ROWS],
        changes=first_of([differences("", old, new)]),
    )
    audit_import(connection, actor, "rules", report)
    return report


def import_policies(
    connection: sa.Connection, documents: list[Document], actor: str, language: Language = "english"
) -> Imported:
    take_turn(connection)
    held_shop(connection)
    held = {document.title: document for document in stored_policies(connection)}
    added = sum(document.title not in held for document in documents)
    updated = store_policies(connection, documents) - added
    revised = [(held[new.title], new) for new in documents if new.title in held]
    pairs = [pair for old, new in revised for pair in paired_articles(old, new)]
    gone = [old for old, new in pairs if old and not new]
    rows = policy_rows(documents)
    report = Imported(
        rows=len(rows),
        added=added,
        updated=updated,
        notes=_findings(connection, language),
        header=POLICY_COLUMNS,
        sample=rows[:PREVIEW_ROWS],
        changes=first_of(_revision(old, new) for old, new in pairs if new),
        removed=first_of(differences(_name(old), {"text": old.text}, {}) for old in gone),
        removed_count=len(gone),
    )
    audit_import(connection, actor, "policies", report)
    return report


def rule_rows(shop: Shop) -> list[list[str]]:
    return list(map(list, _settings(shop)))


def policy_rows(documents: Iterable[Document]) -> list[list[str]]:
    articles = (article for document in documents for article in split_articles(document))
    return [[a.citation.document, a.citation.article, a.title, a.text] for a in articles]


def _settings(shop: Shop) -> Iterator[tuple[str, str]]:
    return _flattened(shop.model_dump(mode="json", exclude_none=True, exclude={"demo"}), "")


def _flattened(value: object, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _flattened(inner, f"{key}.{name}".lstrip("."))
    else:
        yield key, "|".join(map(str, value)) if isinstance(value, list) else str(value)


def _name(article: Article) -> str:
    label, title = article.citation.article, article.title
    return f"{label} ({title})" if label and title not in label else label or title


def _revision(old: Article | None, new: Article) -> Iterator[Change]:
    if old is None:
        return differences(_name(new), {}, {"text": new.text})
    before, after = ({"article": _name(each), "text": each.text} for each in (old, new))
    return differences(_name(old), before, after)


def _findings(connection: sa.Connection, language: Language) -> list[str]:
    findings = check_policies(held_shop(connection), stored_policies(connection))
    if language == "korean":
        # Citations are chosen on the rules page, after the documents are in.
        found = [finding.korean for finding in findings if finding.code != "no_cite"]
        return found + [policy_check.DISCLAIMER] * bool(found)
    found = [f"{finding.document}: {finding.level}: {finding.message}" for finding in findings]
    return found + [DISCLAIMER] * bool(found)
