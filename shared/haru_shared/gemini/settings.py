from typing import Literal

from pydantic import Field, HttpUrl, PositiveFloat, PositiveInt, SecretStr
from pydantic_settings import SettingsConfigDict

from haru_shared.settings import EnvSettings


class GeminiSettings(EnvSettings):
    model_config = SettingsConfigDict(env_prefix="HARU_GEMINI_")

    api_key: SecretStr | None = Field(None, validation_alias="GEMINI_API_KEY")
    base_url: HttpUrl | None = None
    model: str = "gemini-3.8-flash"
    # Left to itself the default model thinks at `medium`, past the deadline. Only older models
    # take `minimal`.
    thinking_level: Literal["minimal", "low", "medium", "high"] = "low"
    embedding_model: str = "gemini-embedding-2"
    call_seconds: PositiveFloat = 4
    turn_seconds: PositiveFloat = 8  # under the ten after which the customer gets a notice
    embedding_seconds: PositiveFloat = 1  # for a question
    evidence_characters: PositiveInt = 20_000  # of articles and taught answers, in one prompt
    breaker_failures: PositiveInt = 5
    breaker_seconds: PositiveFloat = 30
