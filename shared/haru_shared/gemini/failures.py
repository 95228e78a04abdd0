"""How a call fails, and the breaker that stops calling a service that keeps failing."""

import logging
import time
from collections.abc import Callable

log = logging.getLogger(__name__)


class Outage(Exception):
    """The service gave no answer. The cause quotes nothing that was sent or received."""

    def __init__(self, cause: str, *, passing: bool = False) -> None:
        super().__init__(cause)
        self.passing = passing  # a second try may well succeed


class Breaker:
    def __init__(
        self, failures: int, seconds: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._limit, self._seconds, self._clock = failures, seconds, clock
        self._failures, self._until = 0, 0.0

    @property
    def is_open(self) -> bool:
        return self._failures >= self._limit

    def admits(self) -> bool:
        """While it is open, one call in each period goes through to see if the service is back."""
        if not self.is_open:
            return True
        if self._clock() < self._until:
            return False
        self._until = self._clock() + self._seconds
        return True

    def succeeded(self) -> None:
        if self.is_open:
            log.info("Gemini answers again")
        self._failures = 0

    def failed(self, cause: str) -> None:
        self._failures += 1
        self._until = self._clock() + self._seconds
        if self._failures == self._limit:
            log.warning("Gemini keeps failing (%s); trying once every %g s", cause, self._seconds)
