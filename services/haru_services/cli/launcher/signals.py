"""Ctrl-C, SIGTERM and a closed terminal all unwind the same way, so that cleaning up runs."""

import signal
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any


def interruptible() -> AbstractContextManager[None]:
    return _handled_by(signal.default_int_handler)


def uninterrupted() -> AbstractContextManager[None]:
    return _handled_by(lambda *_: None)


@contextmanager
def _handled_by(handler: Any) -> Iterator[None]:
    stops = [signal.SIGINT, signal.SIGTERM]
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # as under nohup
        stops.append(signal.SIGHUP)
    if threading.current_thread() is not threading.main_thread():
        stops = []
    before = {stop: signal.signal(stop, handler) for stop in stops}
    try:
        yield
    finally:
        for stop, previous in before.items():
            signal.signal(stop, previous)
