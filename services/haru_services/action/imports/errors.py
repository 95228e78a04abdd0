"""The one error of reading and loading a shop's files."""


class ImportRefused(Exception):
    """Nothing was stored. Each problem names its file, its row where it has one, and the cause."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = list(problems)
