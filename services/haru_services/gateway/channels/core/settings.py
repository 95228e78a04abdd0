"""The channels' settings. A channel whose secret or origins are unset is closed."""

from typing import Annotated, Literal, Self, TypeVar

from pydantic import (
    BeforeValidator,
    Field,
    HttpUrl,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    model_validator,
)
from pydantic_settings import NoDecode

from haru_shared.settings import EnvSettings

T = TypeVar("T")

MINUTE, HOUR = 60, 3600
# Close together at first, so that a receiver's restart delays little; about three days in all.
RETRY_SECONDS = [1, 4, 10, 15, 15, 30, 30, MINUTE, 5 * MINUTE, 30 * MINUTE]
RETRY_SECONDS += [hours * HOUR for hours in (2, 5, 10, 14, 20, 24)]


def _split(value: object) -> object:
    if isinstance(value, str):
        return [part.rstrip("/") for part in value.replace(",", " ").split()]
    return value


Listed = Annotated[list[T], NoDecode, BeforeValidator(_split)]
Origin = Annotated[str, Field(pattern=r"^(\*|https?://[^/]+)$")]


class ChannelSettings(EnvSettings):
    api_key: SecretStr | None = None
    api_rate: PositiveInt = 12_000  # requests a minute, for each key
    chat_rate: PositiveInt = 30  # messages a minute, for each user of a chat
    max_backlog: PositiveInt = 10_000  # unanswered inquiries
    burst_seconds: float = Field(2.0, ge=0, le=30)
    channel_days: PositiveFloat = 30
    retry_seconds: Listed[NonNegativeFloat] = list(map(float, RETRY_SECONDS))
    identity_secret: SecretStr | None = Field(None, min_length=32)
    widget_origins: Listed[Origin] = []
    chatwoot_url: HttpUrl | None = None
    chatwoot_token: SecretStr | None = None
    chatwoot_secret: SecretStr | None = None
    chatwoot_identity: Literal["token", "contact"] | None = None  # by default, the store's
    kakao_secret: SecretStr | None = None
    kakao_callback_origins: Listed[Origin] = ["https://*.kakao.com"]
    kakao_seconds: float = Field(4.0, gt=0, le=4.3)  # of Kakao's five; the rest is for the network

    @model_validator(mode="after")
    def _chatwoot_is_whole(self) -> Self:
        parts = (self.chatwoot_url, self.chatwoot_token, self.chatwoot_secret)
        if any(parts) and not all(parts):
            raise ValueError("set all of HARU_CHATWOOT_URL, _TOKEN and _SECRET, or none")
        return self
