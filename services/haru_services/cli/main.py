"""The `haru` command. Each module of `commands` is a subcommand, imported only when called."""

import importlib
import os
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
            if complaint := _bad_settings(error):
                raise click.ClickException(complaint) from None
            raise


def _modules() -> dict[str, str]:
    """A trailing underscore lets a command be called what a module cannot, such as `import`."""
    names = (module.name for module in pkgutil.iter_modules(commands.__path__))
    return {name.removesuffix("_"): name for name in names if not name.startswith("_")}


def _bad_settings(error: ValueError) -> str:
    """Names the variables at fault and never their values, which may be secrets."""
    from pydantic import ValidationError

    if not isinstance(error, ValidationError) or not error.title.endswith("Settings"):
        return ""
    faults = []
    for fault in error.errors():
        field = str(fault["loc"][0]).upper() if fault["loc"] else "settings"
        variable = f"HARU_{field}" if f"HARU_{field}" in os.environ else field
        faults.append(f"{variable}: {fault['msg']}")
    return "; ".join(faults)


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="haru")
def main() -> None:
    """Customer support for Korean online shops that does the work."""
