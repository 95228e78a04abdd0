"""Child processes that do not outlive us, however we end."""

import signal
import subprocess
from collections.abc import Sequence
from typing import Any

# Its input closes only when we die. Then it stops the child: kindly, and after 5 s by force.
_WATCH = """
read _
kill -s "$2" "$1" || exit
n=25
while [ $((n -= 1)) -ge 0 ]; do /bin/sleep 0.2; kill -0 "$1" || exit; done
kill -s KILL "$1"
"""


class Child:
    """Each has a session of its own, so that Ctrl-C reaches us alone and we stop them in order."""

    def __init__(
        self, command: Sequence[str], *, stop_with: signal.Signals = signal.SIGTERM, **popen: Any
    ) -> None:
        self._stop_with = stop_with
        self._process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, start_new_session=True, **popen
        )
        self.pid = self._process.pid
        signal_name = stop_with.name.removeprefix("SIG")
        self._watch = subprocess.Popen(
            ["/bin/sh", "-c", _WATCH, "haru-watch", str(self.pid), signal_name],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    def exit_code(self) -> int | None:
        code = self._process.poll()
        if code is not None and self._watch.returncode is None:
            self._watch.kill()  # the pid is free for others now
            self._watch.communicate()
        return code

    def ask_to_stop(self) -> None:
        self._process.send_signal(self._stop_with)

    def wait(self, seconds: float) -> int | None:
        """Kills it if it has not ended by then."""
        try:
            self._process.wait(seconds)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        return self.exit_code()
