"""The base of everything that travels on a stream."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field


class Message(BaseModel):
    # Unknown fields are ignored so that old and new workers can run side by side.
    model_config = ConfigDict(frozen=True, extra="ignore")

    def __init_subclass__(cls, **options: Any) -> None:
        """Pydantic deep-copies a default such as `[]` for each instance; a new one is cheaper."""
        super().__init_subclass__(**options)
        for name, default in list(vars(cls).items()):
            if not name.startswith("_") and _is_blank(default):
                setattr(cls, name, Field(default_factory=type(default)))


def _is_blank(value: object) -> bool:
    return not value.model_fields_set if isinstance(value, Message) else value in ([], {})
