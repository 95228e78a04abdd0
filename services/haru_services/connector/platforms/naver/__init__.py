"""Naver SmartStore, through the Commerce API."""

from haru_services.connector.platforms.naver.store import Naver

PLATFORM = Naver
