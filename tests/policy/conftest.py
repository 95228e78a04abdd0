import pytest

from benchmarks.retrieval import request_for
from haru_services.action.imports.policy_reader.read import read_document
from haru_services.policy.search.index import PolicyIndex
from haru_services.policy.search.vectors import open_qdrant


@pytest.fixture
def ask():
    """`await ask(policy_text, question, taught, tier=…, subjects=…)` gives the report."""

    async def ask(policy, question, taught=(), **fields):
        documents = [read_document("정책.md", policy.encode())]
        index = await PolicyIndex.build(open_qdrant(""), documents, taught)
        return await index.answer(request_for(question, **fields))

    return ask
