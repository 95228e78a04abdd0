"""One JSON object a line, carrying the inquiry's id and none of its text."""

import json
import logging
import re
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Literal

from haru_shared.settings import EnvSettings

OURS = ("haru_shared", "haru_services")

current_inquiry: ContextVar[str] = ContextVar("current_inquiry", default="")


class LogSettings(EnvSettings):
    log_level: Literal["debug", "info", "warning"] = "info"


class JsonFormatter(logging.Formatter):
    def __init__(self, service: str) -> None:
        super().__init__()
        self.service = service

    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "at": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "service": self.service,
            "pid": record.process,
        }
        if record.name.startswith(OURS):
            line["message"] = record.getMessage()
        else:
            line |= {"library": record.name, "message": _without_values(record)}
        if inquiry_id := current_inquiry.get():
            line["inquiry_id"] = inquiry_id
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's message may quote what a customer wrote; its type and place do not.
            line["error"] = type(error).__name__
            frames = traceback.extract_tb(error.__traceback__)
            line["frames"] = [f"{frame.filename}:{frame.lineno}" for frame in frames[-8:]]
        return json.dumps(line, ensure_ascii=False)


def _without_values(record: logging.LogRecord) -> str:
    """A library may log any value, so only its fixed words are kept."""
    words = record.msg if isinstance(record.msg, str) else type(record.msg).__name__
    return re.split(r"""[\n({\[<"'=]|[^\x00-\x7f]""", words, maxsplit=1)[0].strip()


def configure(service: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter(service))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for package in OURS:
        logging.getLogger(package).setLevel(LogSettings().log_level.upper())
