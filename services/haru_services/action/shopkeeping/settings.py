"""Showing the rules beside the documents, and storing what a manager confirmed."""

from typing import Any

import sqlalchemy as sa

from haru_services.action.imports.policies import stored_policies
from haru_services.action.imports.policy_reader.check import (
    against_the_law,
    check_policies,
    cite_of,
)
from haru_services.action.imports.rules import change_settings, stored_settings
from haru_services.action.imports.state import recall, remember
from haru_services.action.imports.transaction import audit, held_shop
from haru_services.action.shopkeeping.demo import new_shop
from haru_services.action.shopkeeping.proposals import propose_rules
from haru_shared.db.tables import products
from haru_shared.documents.articles import split_articles
from haru_shared.messages.shop import Shop
from haru_shared.messages.shopkeeping import (
    RULES_CONFIRMED,
    EditShop,
    RuleSheet,
    ShopEdited,
    stamp_of,
)

_CATEGORIES = sa.select(products.c.category).where(products.c.category != "").distinct()


def review_rules(connection: sa.Connection) -> RuleSheet:
    shop, documents = held_shop(connection), stored_policies(connection)
    articles = [article for document in documents for article in split_articles(document)]
    categories = sorted(connection.scalars(_CATEGORIES))
    is_draft = shop.rules == new_shop("-").rules and not recall(connection, RULES_CONFIRMED)
    # The form itself shows which rules have no citation.
    findings = [f for f in check_policies(shop, documents) if f.code != "no_cite"]
    return RuleSheet(
        shop=shop,
        is_draft=is_draft,
        proposals=propose_rules(articles, shop.tiers, categories),
        citations=list(map(cite_of, articles)),
        categories=categories,
        errors=[finding.korean for finding in findings if finding.level == "error"],
        warnings=[finding.korean for finding in findings if finding.level == "warning"],
    )


def edit_shop(connection: sa.Connection, request: EditShop) -> ShopEdited:
    before = Shop.model_validate(stored_settings(connection, lock=True))
    after = Shop.model_validate(_laid_over(before.model_dump(mode="json"), request.changes))
    if after != before and any(stamp_of(before, k) != seen for k, seen in request.seen.items()):
        return ShopEdited(refusal="stale")
    if "rules" in request.changes:
        if causes := [finding.korean for finding in against_the_law(after.rules)]:
            return ShopEdited(refusal="unlawful", causes=causes)
        remember(connection, RULES_CONFIRMED, True)
    if after != before:
        stated = after.model_dump(mode="json", include=set(request.changes))
        changed = change_settings(connection, stated)
        action = "edit_rules" if "rules" in changed else "edit_shop"
        audit(connection, request.actor, action, "done", {"changed": changed})
    return ShopEdited()


def _laid_over(stored: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    return stored | {
        key: _laid_over(stored.get(key) or {}, value) if isinstance(value, dict) else value
        for key, value in changes.items()
    }
