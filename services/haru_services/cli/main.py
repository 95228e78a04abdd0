"""The `haru` command. Each module of `commands` is a subcommand, imported only when called."""

import importlib
import pkgutil
from typing import Any

import click

from haru_services.cli import commands


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_modules())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if (module := _modules().get(cmd_name)) is None:
            return None
        command: click.Command = importlib.import_module(f"{commands.__name__}.{module}").command
        command.name = cmd_name
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ValueError as error:
            from haru_services.cli.settings import bad_settings

            if complaint := bad_settings(error):
                raise click.ClickException(complaint) from None
            raise


def _modules() -> dict[str, str]:
    """A trailing underscore lets a command be called what a module cannot, such as `import`."""
    names = (module.name for module in pkgutil.iter_modules(commands.__path__))
    return {name.removesuffix("_"): name for name in names if not name.startswith("_")}


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="haru")
def main() -> None:
    """Customer support for Korean online shops that does the work."""
