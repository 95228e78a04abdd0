"""The connector's settings."""

from pydantic import PositiveFloat, PositiveInt

from haru_shared.settings import EnvSettings


class ConnectorSettings(EnvSettings):
    platform_poll_seconds: PositiveFloat = 120
    platform_history_days: PositiveInt = 100  # a defect can be claimed for three months
    platform_calls_per_second: PositiveFloat = 2  # to one platform, by all workers together
    platform_timeout_seconds: PositiveFloat = 10
    cafe24_url: str = "https://{mall_id}.cafe24api.com"
    naver_url: str = "https://api.commerce.naver.com/external"
