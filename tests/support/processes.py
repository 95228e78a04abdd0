"""The real `haru` command, in a home of its own."""

import json
import os
import signal
import subprocess
import sys
import time
import uuid
from pathlib import Path

import psutil
from redis import Redis

from haru_shared.public import INQUIRIES, REPLIES, Reply

HARU = [sys.executable, "-m", "haru_services.cli"]
PATIENCE_SECONDS = 300  # a first start may download the servers


def wait_for(condition, seconds=PATIENCE_SECONDS):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.1)
    return found


def descendants(pid):
    return psutil.Process(pid).children(recursive=True)


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Commands:
    """Each of `settings` becomes its `HARU_…` variable. `close` stops what `up` started."""

    def __init__(self, home, *, env=None, **settings):
        self.home, self.process = Path(home), None
        self.log = self.home.with_name(f"{self.home.name}.log")
        variables = {f"HARU_{name.upper()}": str(value) for name, value in settings.items()}
        self.env = os.environ | {"HARU_HOME": str(home)} | variables | (env or {})

    def run(self, *arguments, input=""):
        command = [*HARU, *map(str, arguments)]
        return subprocess.run(
            command, env=self.env, input=input, capture_output=True, text=True, timeout=600
        )

    def up(self, *arguments):
        """Starts `haru up`, and returns its status once it is ready."""
        with self.log.open("ab") as log:
            command = [*HARU, "up", *map(str, arguments)]
            self.process = subprocess.Popen(command, env=self.env, stdout=log, stderr=log)
        return self.ready()

    def ready(self):
        def status_while_running():
            assert self.process.poll() is None, self.log.read_text()
            time.sleep(0.4)
            return self.status()

        status = wait_for(status_while_running)
        self.redis = Redis.from_url(status["redis_url"], protocol=2)
        return status

    def status(self):
        done = self.run("status", "--json")
        return json.loads(done.stdout) if done.returncode == 0 else None

    def pids(self, service):
        return [w["pid"] for w in self.ready()["workers"] if w["service"] == service]

    def entries(self, stream):
        return [json.loads(fields[b"data"]) for _, fields in self.redis.xrange(stream)]

    def say(self, text, *, customer="C001", conversation=None, inquiry_id=None):
        inquiry = {
            "inquiry_id": inquiry_id or uuid.uuid4().hex,
            "conversation_id": conversation or f"with-{customer}",
            "customer_id": customer,
            "text": text,
        }
        self.redis.xadd(INQUIRIES, {"data": json.dumps(inquiry)})

        def answer():
            replies = map(Reply.model_validate, self.entries(REPLIES))
            wanted = (inquiry["inquiry_id"], "answer")
            return next((r for r in replies if (r.inquiry_id, r.kind) == wanted), None)

        return wait_for(answer)

    def close(self, how=signal.SIGTERM):
        if self.process is not None:
            self.process.send_signal(how)
            return self.process.wait(PATIENCE_SECONDS)
        return None
