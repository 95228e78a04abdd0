from pathlib import Path

import click

from haru_prompts.modes import ModeError, find_mode
from haru_services.cli.options import shop_option


@click.command()
@click.argument("job", type=click.Choice(["word", "understand", "answer"]), default="word")
@shop_option
@click.option("--mode", "mode_name", metavar="NAME", help="Default: the shop's own.")
@click.option("--customer", metavar="ID", help="Add this customer's memory. Haru must be running.")
def command(job: str, shop_dir: Path | None, mode_name: str | None, customer: str | None) -> None:
    """Show the instructions that Gemini is given, layer by layer. Calls no model.

    The rules of the turn are shown for a first reply that asks what the customer needs.
    """
    from haru_services.cli.client.prompt_sources import memory_of, shop_in
    from haru_services.supervisor.engines.gemini.preview import preview

    shop = shop_in(shop_dir)
    try:
        mode = find_mode(mode_name or shop.mode, shop.modes)
    except ModeError as error:
        raise click.UsageError(str(error)) from None
    click.echo(preview(job, shop, mode, memory_of(customer) if customer else []))
