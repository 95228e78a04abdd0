"""What Haru keeps of a response. It is apart from `client`, so that naming it loads no SDK."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Generated:
    text: str
    flaw: str | None  # why the text is not a whole answer
    input_tokens: int
    output_tokens: int
