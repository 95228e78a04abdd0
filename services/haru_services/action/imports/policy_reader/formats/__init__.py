"""A module for each kind of file, with `to_markdown(content)`. Each is imported on first use."""

from haru_prompts.screens.imports.remark import Remark


class Unreadable(Exception):
    """The cause alone: the caller knows the file's name."""

    def __init__(self, cause: Remark) -> None:
        super().__init__(cause)
        self.cause = cause
