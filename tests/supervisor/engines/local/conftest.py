import pytest

from haru_services.supervisor.engines.local.engine import LocalEngine


@pytest.fixture(scope="session")
def engine():
    return LocalEngine()
