"""The settings that every process reads from its environment."""

from datetime import date
from pathlib import Path

from pydantic import PositiveFloat
from pydantic_settings import BaseSettings, SettingsConfigDict


class EnvSettings(BaseSettings):
    """Base for a group of `HARU_…` variables. Compose passes unset ones as empty strings."""

    model_config = SettingsConfigDict(env_prefix="HARU_", env_ignore_empty=True, extra="ignore")


class ConversationSettings(EnvSettings):
    conversation_days: PositiveFloat = 30  # since the last message


class Settings(EnvSettings):
    home: Path | None = None
    today: date | None = None
    redis_url: str = ""
    database_url: str = ""
    qdrant_url: str = ""
    # How long work may lie with a silent process before another takes it over.
    reclaim_seconds: PositiveFloat = 4.0
