import asyncio
import json
from datetime import date, datetime
from pathlib import Path

import click

from haru_services.cli.evaluation import reporting
from haru_services.cli.evaluation.conversations import BadFile, Conversation, read_conversations
from haru_services.cli.evaluation.judging import Result
from haru_services.cli.options import FILE, FOLDER


@click.command()
@click.argument("file", type=FILE)
@click.option("--shop", "shop_dir", type=FOLDER, help="A shop folder. Default: the demo.")
@click.option("--group", "groups", multiple=True, help="Only this group. May be repeated.")
@click.option(
    "--min",
    "least_right",
    type=click.FloatRange(0, 1),
    default=1.0,
    show_default=True,
    help="The share of conversations that must be right.",
)
@click.option("--against", type=FOLDER, help="Show which conversations this other shop alters.")
@click.option("--today", type=click.DateTime(["%Y-%m-%d"]), help="In place of HARU_TODAY.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def command(
    file: Path,
    shop_dir: Path | None,
    groups: tuple[str, ...],
    least_right: float,
    against: Path | None,
    today: datetime | None,
    as_json: bool,
) -> None:
    """Play and judge a file of conversations on a scratch copy.

    Exits 1 if any is harmful, or too few are right.
    """
    conversations, day = _choose(file, groups), today.date() if today else None
    results, changed = _play(conversations, shop_dir, day), None
    if against:
        changed = reporting.changes(results, _play(conversations, against, day))
    passed = reporting.passes(results, least_right)
    if as_json:
        report = {"passed": passed} | reporting.as_json(results, changed)
        click.echo(json.dumps(report, ensure_ascii=False))
    else:
        click.echo("\n".join(reporting.as_text(results, changed)))
    raise SystemExit(0 if passed else 1)


def _choose(file: Path, groups: tuple[str, ...]) -> list[Conversation]:
    try:
        conversations = read_conversations(file)
    except BadFile as error:
        raise click.UsageError(str(error)) from None
    known = {conversation.group for conversation in conversations}
    if unknown := sorted(set(groups) - known):
        raise click.UsageError(
            f"{file} has no group {unknown[0]}: only {', '.join(sorted(known))}."
        )
    return [c for c in conversations if not groups or c.group in groups]


def _play(conversations: list[Conversation], shop: Path | None, today: date | None) -> list[Result]:
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import MofNCompleteColumn, Progress

    from haru_services.cli.evaluation.playing import play_all
    from haru_services.cli.evaluation.scratch import scratch_stack

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as progress:
        bar = progress.add_task(escape(shop.name) if shop else "demo shop", total=None)
        with scratch_stack(shop, today) as settings:
            progress.update(bar, total=len(conversations))
            return asyncio.run(play_all(settings, conversations, lambda _: progress.advance(bar)))
