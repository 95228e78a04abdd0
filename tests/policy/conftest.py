import pytest

from haru_services.policy.index import PolicyIndex
from haru_services.policy.vectors import open_qdrant
from haru_shared.documents.read import read_document
from haru_shared.policies import PolicyRequest


@pytest.fixture
def ask():
    """`await ask(policy_text, question, tier=…, goods=…)` gives the worker's report."""

    async def ask(policy, question, **fields):
        documents = [read_document("정책.md", policy.encode())]
        index = await PolicyIndex.build(open_qdrant(""), documents)
        return await index.answer(PolicyRequest(question=question, **fields))

    return ask
