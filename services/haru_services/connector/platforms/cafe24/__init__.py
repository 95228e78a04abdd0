"""Cafe24, through its Admin API."""

from haru_services.connector.platforms.cafe24.mall import Cafe24

PLATFORM = Cafe24
