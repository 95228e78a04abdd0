import asyncio
import json
from pathlib import Path
from typing import BinaryIO

import click

from haru_services.cli.client.batch import Batch, Json
from haru_services.cli.client.lines import lines_of
from haru_services.cli.client.streams import connected
from haru_services.cli.launcher.running import stack_or_start
from haru_services.cli.options import shop_option


@click.command()
@click.argument("file", type=click.File("rb"))
@shop_option
@click.option(
    "--timeout",
    type=click.FloatRange(min=0, min_open=True),
    default=120,
    show_default=True,
    help="Seconds to wait for each answer.",
)
def command(file: BinaryIO, shop_dir: Path | None, timeout: float) -> None:
    """Answer a file of inquiries. One JSON object a line in, one reply a line out.

    FILE may be - for standard input. A line that cannot be answered gives an error line in its
    place, and the exit status is then 1.
    """
    with stack_or_start(shop_dir) as settings:
        errors = asyncio.run(_answer(settings.redis_url, file, timeout))
    if errors:
        raise click.ClickException(f"{errors} of the lines got no reply; see their `error`.")


async def _answer(redis_url: str, file: BinaryIO, seconds: float) -> int:
    async with connected(redis_url) as client:
        return await Batch(client, seconds).answer(lines_of(file.fileno()), _write)


def _write(result: Json) -> None:
    click.echo(json.dumps(result, ensure_ascii=False).encode(errors="replace"))
