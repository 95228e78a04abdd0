"""A conversation in the terminal. The main thread reads, so line editing and Ctrl-C work."""

import io
import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress

import click
from anyio.from_thread import start_blocking_portal

from haru_prompts.screens import terminal
from haru_services.cli.client.streams import Client, Seen, Unanswered, connected
from haru_shared.public import MAX_TEXT_LENGTH, Inquiry, Reply, without_controls

ERASE_LINE = "\r\x1b[K"


class Chat:
    def __init__(
        self, customer: str, agent: str, product: str | None = None, order: str | None = None
    ) -> None:
        self._agent, self._product, self._order = agent, product, order
        self._customer, self._conversation = customer, f"chat-{secrets.token_hex(6)}"
        self._prompt = terminal.PROMPT if sys.stdin.isatty() else ""
        self._typing = False
        self._typed_so_far: Callable[[], str] = str
        if self._prompt:
            # Without it, a backspace erases only half of a Hangul syllable from the screen.
            with suppress(ImportError):
                import readline

                self._typed_so_far = readline.get_line_buffer
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="ignore")

    def talk(self, redis_url: str) -> None:
        with (
            suppress(KeyboardInterrupt),
            start_blocking_portal() as portal,
            portal.wrap_async_context_manager(connected(redis_url, self._show)) as client,
        ):
            click.echo(terminal.WELCOME.format(agent=self._agent, customer=self._customer))
            for text in self._messages():
                portal.call(self._say, client, text)
        click.echo(nl=bool(self._prompt))

    def _messages(self) -> Iterator[str]:
        with suppress(EOFError):
            while True:
                self._typing = bool(self._prompt)
                text = without_controls(input(self._prompt)).strip()
                self._typing = False
                if len(text) > MAX_TEXT_LENGTH:
                    click.echo(terminal.TOO_LONG.format(limit=MAX_TEXT_LENGTH))
                elif text:
                    yield text

    async def _say(self, client: Client, text: str) -> None:
        inquiry = Inquiry(
            inquiry_id=f"{self._conversation}-{secrets.token_hex(4)}",
            conversation_id=self._conversation,
            customer_id=self._customer,
            text=text,
            product_id=self._product,
            order_id=self._order,
        )
        try:
            await client.ask(inquiry, seconds=None)
        except Unanswered as error:
            click.echo(terminal.NOT_DELIVERED.format(reason=error))

    def _show(self, seen: Seen) -> None:
        if not (isinstance(seen, Reply) and seen.conversation_id == self._conversation):
            return
        label = (
            terminal.ANSWER.format(agent=self._agent) if seen.kind == "answer" else terminal.NOTICE
        )
        label = terminal.STAFF if seen.author == "staff" else label
        line = f"{click.style(label, fg='cyan', bold=True)}{without_controls(seen.text)}\n"
        if self._typing:  # it goes above what is being typed
            line = f"{ERASE_LINE}{line}{self._prompt}{self._typed_so_far()}"
        click.echo(line, nl=False)
