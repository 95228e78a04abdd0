import pytest

from haru_services.action.imports.policy_reader.read import read_document
from haru_services.policy.search.index import PolicyIndex
from haru_services.policy.search.vectors import open_qdrant
from haru_shared.messages.policies import PolicyRequest


@pytest.fixture
def ask():
    """`await ask(policy_text, question, tier=…, goods=…)` gives the worker's report."""

    async def ask(policy, question, **fields):
        documents = [read_document("정책.md", policy.encode())]
        index = await PolicyIndex.build(open_qdrant(""), documents)
        return await index.answer(PolicyRequest(question=question, **fields))

    return ask
