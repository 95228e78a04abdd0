"""One JSON object a line, carrying the inquiry's id and none of its text."""

import json
import logging
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime

current_inquiry: ContextVar[str] = ContextVar("current_inquiry", default="")


class JsonFormatter(logging.Formatter):
    def __init__(self, service: str) -> None:
        super().__init__()
        self.service = service

    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "at": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "service": self.service,
            "message": record.getMessage(),
        }
        if inquiry_id := current_inquiry.get():
            line["inquiry_id"] = inquiry_id
        if record.exc_info and (error := record.exc_info[1]):
            # An exception's message may quote what a customer wrote; its type and place do not.
            line["error"] = type(error).__name__
            frames = traceback.extract_tb(error.__traceback__)
            line["frames"] = [f"{frame.filename}:{frame.lineno}" for frame in frames[-8:]]
        return json.dumps(line, ensure_ascii=False)


def configure(service: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter(service))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in ("haru_shared", "haru_services"):
        logging.getLogger(package).setLevel(logging.INFO)
