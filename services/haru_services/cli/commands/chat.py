from pathlib import Path

import click
from pydantic import TypeAdapter, ValidationError

from haru_services.cli.launcher.connections import postgres_at, redis_at
from haru_services.cli.launcher.running import published_shop, stack_or_start
from haru_services.cli.options import shop_option
from haru_shared.messages.shop import Shop
from haru_shared.public import Id


def _valid_id(_ctx: object, _param: object, value: str | None) -> str | None:
    try:
        return value if value is None else TypeAdapter[str](Id).validate_python(value)
    except ValidationError as error:
        raise click.BadParameter(error.errors()[0]["msg"]) from None


@click.command()
@click.option(
    "--customer",
    metavar="ID",
    callback=_valid_id,
    help="Whom to speak as. Default: the demo shop's first customer, or a guest in your own shop.",
)
@click.option("--product", metavar="ID", callback=_valid_id, help="Write from this product's page.")
@click.option("--order", metavar="ID", callback=_valid_id, help="Write about this order.")
@shop_option
def command(
    customer: str | None, product: str | None, order: str | None, shop_dir: Path | None
) -> None:
    """Talk to Haru in the terminal."""
    from haru_services.cli.client.chat import Chat

    with stack_or_start(shop_dir) as settings:
        customer = customer or _default_customer(settings.database_url)
        with redis_at(settings.redis_url) as redis:
            shop = published_shop(redis) or Shop(name="")
        Chat(customer, shop.agent, product, order).talk(settings.redis_url)


def _default_customer(database_url: str) -> str:
    """Never a real person, whose orders a trial would change."""
    import csv

    import sqlalchemy as sa

    from haru_services.action.setup import DEMO_SHOP
    from haru_shared.db.postgres import connect_blocking
    from haru_shared.db.tables import customers

    with (DEMO_SHOP / "customers.csv").open(encoding="utf-8") as file:
        first = next(csv.DictReader(file))
    if database_url:
        known = sa.select(customers).filter_by(customer_id=first["customer_id"], name=first["name"])
        with postgres_at(database_url) as url, connect_blocking(url).connect() as db:
            if db.execute(known).first():
                return first["customer_id"]
    return "guest"
