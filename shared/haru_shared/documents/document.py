"""A policy document, whatever file it came from."""

import hashlib
from dataclasses import dataclass


class DocumentError(ValueError):
    """A file that cannot be read as a policy. The message names the file and the cause."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(f"{name}: {cause}")


@dataclass(frozen=True)
class Document:
    title: str
    body: str  # Markdown

    @property
    def version(self) -> str:
        return hashlib.sha256(self.body.encode()).hexdigest()[:16]
