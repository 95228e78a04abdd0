"""A policy document, whatever file it came from."""

import hashlib
from dataclasses import dataclass


@dataclass(frozen=True)
class Document:
    title: str
    body: str  # Markdown

    @property
    def version(self) -> str:
        return hashlib.sha256(self.body.encode()).hexdigest()[:16]
