"""What a worker reports of its work. This one discards it; `monitoring` has one that counts."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from haru_shared.messages.traces import Trace


class Meter:
    def answered(self, trace: "Trace", entry_id: bytes) -> None:
        """The id of the inquiry's entry tells when it was published."""

    def set_aside(self) -> None:
        """An entry went to haru:dead."""

    def served(self, stream: str, result: str, seconds: float) -> None:
        """`result` is `data`, `error` or `outage`."""
