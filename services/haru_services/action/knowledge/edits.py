"""Staff's changes to one answer, notice or document, each audited in its own transaction."""

import sqlalchemy as sa

from haru_services.action.imports.policies import store_policies, stored_policies
from haru_services.action.imports.policy_reader.read import Document, DocumentError, read_document
from haru_services.action.imports.policy_reader.vetting import doubts_of, refusals_of, unlawful_in
from haru_services.action.imports.storing import knowledge as store
from haru_services.action.imports.storing.knowledge import Entry
from haru_services.action.imports.transaction import audit, held_shop
from haru_shared.documents.articles import split_articles
from haru_shared.korean.text import question_key
from haru_shared.messages.knowledge import Fault, Notice, TaughtAnswer
from haru_shared.messages.shop import Shop
from haru_shared.messages.teaching import (
    EditAnswer,
    EditDocument,
    Edited,
    EditNotice,
    KnowledgeRequest,
)


def carry_out(engine: sa.Engine, request: KnowledgeRequest) -> Edited:
    with engine.begin() as connection:
        store.lock_knowledge(connection)
        match request:
            case EditAnswer():
                return _edit(connection, request, TaughtAnswer, request.entry)
            case EditNotice():
                return _edit(connection, request, Notice, request.entry)
            case EditDocument():
                return _edit_document(connection, request)


def _edit(
    connection: sa.Connection,
    request: EditAnswer | EditNotice,
    kind: type[Entry],
    entry: Entry | None,
) -> Edited:
    number, entries = request.id, store.stored(connection, kind)
    if number is None:
        number = next((n for n, other in entries.items() if other == entry), None)
    before = entries.pop(number, None) if number else None
    if before == entry:
        return Edited(id=number)
    refusals = _overtaken(connection, kind, number, request.revision) if number else []
    if entry and not refusals:
        refusals = refusals_of(entry) or _taken(entry, list(entries.values()))
    if not number and len(entries) >= store.LIMITS[kind]:
        refusals.append(Fault(code="full", limit=store.LIMITS[kind]))
    if refusals:
        return Edited(refusals=refusals)

    if number:
        store.write(connection, kind, [], {number: entry}, request.actor)
    elif entry:
        [number] = store.write(connection, kind, [entry], {}, request.actor)
    _audit(connection, request, before, entry, {"id": number})
    doubts = doubts_of(entry) if entry else []
    if isinstance(entry, TaughtAnswer):
        unknown = store.unknown_products(connection, [entry])
        doubts += [Fault(code="unknown_product", words=product_id) for product_id in unknown]
    return Edited(id=number, doubts=doubts)


def _overtaken(connection: sa.Connection, kind: type[Entry], number: int, seen: int) -> list[Fault]:
    table = store.TABLES[kind]
    row = connection.execute(table.select().where(table.c.id == number)).first()
    if row is None:
        return [Fault(code="gone")]
    return [Fault(code="stale", words=row.changed_by)] * (row.revision != seen)


def _taken(entry: Entry, others: list[Entry]) -> list[Fault]:
    if isinstance(entry, Notice):
        return []
    taken = {asked for other in others for asked in store.asked_in(other)}
    ours = store.asked_in(entry).items()
    return [Fault(code="taken", words=question) for asked, question in ours if asked in taken]


def _edit_document(connection: sa.Connection, request: EditDocument) -> Edited:
    title, after = request.title, None
    before = next((each for each in stored_policies(connection) if each.title == title), None)
    if request.body is not None:
        try:
            after = Document(title, read_document("typed.md", request.body.encode()).body)
        except DocumentError:
            return Edited(refusals=[Fault(code="empty")])
    if after == before:
        return Edited()
    if before and request.version is None:
        return Edited(refusals=[Fault(code="title_taken", words=title)])
    if request.version != (before and before.version):
        return Edited(refusals=[Fault(code="stale" if before else "gone")])

    store_policies(connection, [after] if after else [], remove=[] if after else [title])
    _audit(connection, request, before, after, {"title": title})
    unlawful = [
        f for article in (split_articles(after) if after else []) for f in unlawful_in(article)
    ]
    return Edited(doubts=[*_cited_and_changed(held_shop(connection), before, after), *unlawful])


def _cited_and_changed(shop: Shop, before: Document | None, after: Document | None) -> list[Fault]:
    """Haru goes by a rule's own number, whatever its article now says."""
    old, new = (
        {question_key(str(a.citation)): a.text for a in split_articles(each)} if each else {}
        for each in (before, after)
    )
    cites = {question_key(rule.cite): rule.cite for _, rule in shop.rules if rule}
    changed = [cite for key, cite in cites.items() if key in old and new.get(key) != old[key]]
    return [Fault(code="cited", words=", ".join(changed))] * bool(changed)


def _audit(
    connection: sa.Connection,
    request: KnowledgeRequest,
    before: object,
    after: object,
    detail: dict[str, object],
) -> None:
    verb = "add" if before is None else "remove" if after is None else "edit"
    audit(connection, request.actor, f"{verb}_{request.type}", "done", detail)
