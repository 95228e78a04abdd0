"""The base of everything that travels on a stream."""

from pydantic import BaseModel, ConfigDict


class Message(BaseModel):
    # Unknown fields are ignored so that old and new workers can run side by side.
    model_config = ConfigDict(frozen=True, extra="ignore")
