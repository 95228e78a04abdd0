"""A module for each kind of file, with `to_markdown(content)`. Each is imported on first use."""


class Unreadable(Exception):
    """The cause alone: the caller knows the file's name."""
