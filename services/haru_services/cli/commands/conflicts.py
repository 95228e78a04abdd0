import click

from haru_shared.messages.imports import Conflict, ListConflicts, SettleConflict


@click.command()
@click.option("--keep", type=int, metavar="ID", help="Settle a conflict with Haru's value.")
@click.option("--take", type=int, metavar="ID", help="Settle a conflict with the import's value.")
def command(keep: int | None, take: int | None) -> None:
    """List or settle where an import disagreed with the ledger."""
    from haru_services.action.imports.conflicts import list_conflicts, settle_conflict
    from haru_services.action.imports.transaction import held_shop
    from haru_services.cli.launcher.store import transaction

    with transaction() as connection:
        held_shop(connection)
        for number, take_theirs in ((keep, False), (take, True)):
            if number is not None:
                request = SettleConflict(id=number, take_theirs=take_theirs, actor="cli")
                settle_conflict(connection, request)
        found = list_conflicts(connection, ListConflicts())
    for conflict in found.conflicts:
        click.echo(_describe(conflict))
    shown = f"; these are the first {len(found.conflicts)}" * (found.total > len(found.conflicts))
    click.echo(f"Open conflicts: {found.total:,}{shown}.")


def _describe(conflict: Conflict) -> str:
    where = f"{conflict.id}  {conflict.order_id}" + f" line {conflict.line}" * bool(conflict.line)
    if conflict.subject == "dispatch":
        return f"{where}: sent, says {conflict.source}, while {conflict.claim_id} asks to cancel it"
    claim = f" ({conflict.claim_id})" if conflict.claim_id else ""
    return (
        f'{where}: {conflict.subject} is "{conflict.ours}" in Haru{claim}'
        f' and "{conflict.theirs}" in {conflict.source}'
    )
