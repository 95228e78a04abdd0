"""The SDK's request types, made cheap for it to read. What goes on the wire is the same."""

from typing import Any, Self

from google.genai import types


class _NotAMapping:
    """For each of a hundred fields the SDK tries `name in model` before it takes the attribute.
    The answer is always no, but pydantic walks every field to find that out."""

    def __contains__(self, name: object) -> bool:
        return False


class Config(_NotAMapping, types.GenerateContentConfig):
    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        """The SDK copies a config, schema and all, for each request, and changes nothing in it."""
        return self.__copy__()


class _Part(_NotAMapping, types.Part):
    pass


_PART, _CONTENT = _Part(), types.Content(role="user")


def content_of(text: str) -> types.Content:
    """As copies: the SDK's constructors inspect each field's annotation anew."""
    return _CONTENT.model_copy(update={"parts": [_PART.model_copy(update={"text": text})]})
