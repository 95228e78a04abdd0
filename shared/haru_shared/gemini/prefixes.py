"""The embedding model takes its task from the start of each text, and not from a parameter."""


def as_question(text: str) -> str:
    return f"task: search result | query: {text}"


def as_document(title: str, text: str) -> str:
    return f"title: {title or 'none'} | text: {text}"
