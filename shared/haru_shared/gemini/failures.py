"""How a call fails, and the breaker that stops calling a service that keeps failing."""

import logging
import time
from collections.abc import Callable

log = logging.getLogger(__name__)

LONGEST_WAIT = 300  # seconds; a spent daily quota names hours, but may be raised at any moment


class Outage(Exception):
    """The service gave no answer. The cause quotes nothing that was sent."""

    def __init__(
        self, cause: str, *, passing: bool = False, code: int = 0, wait: float = 0, words: str = ""
    ) -> None:
        super().__init__(cause)
        self.passing = passing  # a second try may well succeed
        self.code = code  # the HTTP status, if there was one
        self.wait = wait  # the seconds for which the service asks to be left alone
        self.words = words  # the service's own, which may quote the request: never logged


class Breaker:
    def __init__(
        self, failures: int, seconds: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._limit, self._seconds, self._clock = failures, seconds, clock
        self._failures, self._until, self._asked_until = 0, 0.0, 0.0
        self._logged: dict[str, float] = {}

    @property
    def is_open(self) -> bool:
        return self._failures >= self._limit

    def admits(self) -> bool:
        """While it is open, one call in each period goes through to see if the service is back."""
        if self._clock() < self._asked_until:
            return False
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

    def failed(self, outage: Outage) -> None:
        now, cause = self._clock(), str(outage)
        self._failures += 1
        self._until = now + self._seconds
        self._asked_until = max(self._asked_until, now + min(outage.wait, LONGEST_WAIT))
        if self._failures == self._limit:
            log.warning("Gemini keeps failing (%s); trying once every %g s", cause, self._seconds)
        elif now >= self._logged.get(cause, now):
            self._logged[cause] = now + self._seconds
            log.warning("A call to Gemini failed (%s)", cause)
