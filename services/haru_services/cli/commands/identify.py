import click


@click.command()
@click.argument("phone")
def command(phone: str) -> None:
    """Print the customer id that imports give a mobile number."""
    from haru_services.action.imports.identity_key import customer_id_of
    from haru_services.cli.launcher.store import transaction

    with transaction() as connection:
        customer_id = customer_id_of(connection, phone)
    click.echo(customer_id)
