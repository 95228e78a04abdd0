"""Importing an uploaded file, and saying what staff can match in it."""

from dataclasses import replace

import sqlalchemy as sa

from haru_prompts.screens.imports import on_cells, on_files
from haru_prompts.screens.imports.remark import Remark
from haru_services.action.imports.documents import import_policies, import_rules
from haru_services.action.imports.errors import ImportRefused
from haru_services.action.imports.importing import import_rows, import_table
from haru_services.action.imports.policies import read_policies
from haru_services.action.imports.reading.grids import Grid, grids_of
from haru_services.action.imports.reading.header import find_header, is_misfiled
from haru_services.action.imports.reading.layouts import SHOPIFY
from haru_services.action.imports.reading.source import Mapping, Source
from haru_services.action.imports.reading.table import Table
from haru_services.action.imports.shop_file import parse_shop
from haru_services.action.imports.transaction import held_shop, take_turn
from haru_services.action.imports.uploads.matching import Matcher, Memory
from haru_services.action.imports.uploads.survey import survey
from haru_shared.messages.imports import Choices, Imported, ImportFile, Matching, Rejected


def import_file(connection: sa.Connection, file: ImportFile) -> Imported | Rejected:
    """After a refusal, the caller rolls back."""
    name, actor = "".join(filter(str.isprintable, file.name)), file.actor or "console"
    try:
        if file.kind == "rules":
            shop = parse_shop(name, file.content, modes=held_shop(connection).modes)
            return import_rules(connection, shop, actor, file.language)
        if file.kind == "policies":
            documents = list(read_policies([(name, file.content)]).values())
            return import_policies(connection, documents, actor, file.language)
        mapping = Mapping.parse(on_files.MAPPING, file.mapping.encode())
        source = Source(name, file.content, file.password, mapping)
        if file.choices is None or file.mapping.strip():
            return import_table(connection, file.kind, source, actor, language=file.language)
        with grids_of(source) as grids:
            return _import_matched(connection, file, file.choices, source, grids, actor)
    except ImportRefused as refusal:
        return _rejected(file, refusal.remarks)


def _import_matched(
    connection: sa.Connection,
    file: ImportFile,
    choices: Choices,
    source: Source,
    grids: list[Grid],
    actor: str,
) -> Imported | Rejected:
    take_turn(connection)
    kind, timezone = file.kind, held_shop(connection).timezone
    sheets = [grid.sheet for grid in grids if grid.sheet]
    chosen = [grid for grid in grids if choices.sheet and grid.sheet == choices.sheet]
    grids, memory = chosen or grids, Memory.of(connection, kind)
    matching = Matching(
        sheets=sheets if len(sheets) > 1 else [],
        sheet=choices.sheet if chosen else "",
        date_order=choices.date_order,
    )
    found = survey(kind, grids, memory.titles | {t for t, name in choices.columns.items() if name})
    if found and is_misfiled(kind, found.header):
        found = None
    matcher = Matcher(found, memory, choices) if found else None
    if found and matcher:
        layout = found.header.layout
        # A platform's export that is read whole leaves nothing to choose.
        is_open = not layout.marks or bool(found.header.missing) or matcher.is_taught
        matching = matching.model_copy(
            update={
                "fields": matcher.fields,
                "columns": matcher.columns() if is_open else [],
                "statuses": matcher.statuses(["fulfilled"] * (layout is SHOPIFY)),
                "is_remembered": matcher.is_taught and not choices.columns,
            }
        )
    try:
        source = replace(source, mapping=matcher.mapping(source)) if matcher else source
        table = Table(source, find_header(source, kind, grids), timezone, lambda *_: None)
        report = import_rows(connection, kind, table, actor, language=file.language)
    except ImportRefused as refusal:
        return _rejected(file, *_with_questions(refusal.remarks, matching, matcher))
    memory.keep(connection)
    return report.model_copy(update={"matching": matching, "layout": table.header.layout.name})


def _with_questions(
    problems: list[Remark], matching: Matching, matcher: Matcher | None
) -> tuple[list[Remark], Matching]:
    """What one choice settles is said once, and not for each row."""
    settled: list[Remark] = []
    told: list[Remark] = []
    statuses = [each for each in problems if each.tells_of(on_cells.UNKNOWN_STATUS)]
    if statuses and matcher and (words := matcher.unknown_statuses()):
        matching = matching.model_copy(update={"statuses": matcher.statuses(words)})
        settled += statuses
        told.append(on_files.UNMATCHED_STATUSES(words=words[:10]))
    if dates := [each for each in problems if each.tells_of(on_cells.AMBIGUOUS_DATE)]:
        matching = matching.model_copy(update={"asks_date_order": True})
        settled += dates
        told.append(dates[0])
    others = [each for each in problems if each not in settled]
    return told + [r for r in others if not (settled and r.tells_of(on_files.STOPPED))], matching


def _rejected(
    file: ImportFile, problems: list[Remark], matching: Matching | None = None
) -> Rejected:
    return Rejected(problems=[each.worded(file.language) for each in problems], matching=matching)
