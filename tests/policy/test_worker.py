import sqlalchemy as sa

from benchmarks.retrieval import request_for
from haru_services.policy.library import Library
from haru_services.policy.search.vectors import open_qdrant
from haru_shared.db import postgres
from haru_shared.db.tables import policy_documents, shop
from haru_shared.documents.document import Document

OVERSEAS = request_for("해외 배송도 되나요?")


async def test_a_customer_gets_the_clause_and_its_article(haru):
    reply = await haru.say("제주도 사는데 돈 더 내나요?", customer="C004")

    assert "4,000원" in reply.text
    assert [str(citation) for citation in reply.citations] == ["배송 정책 제1조"]


async def test_every_worker_uses_a_new_version_from_its_next_request(database_url):
    owner, reader = postgres.connect(database_url), postgres.Reader(database_url)
    libraries = [Library(reader, open_qdrant("")) for _ in range(2)]
    added = Document("해외 안내", "## 제1조 (해외 배송)\n해외로도 배송합니다.")
    try:
        before = [await library.answer(OVERSEAS) for library in libraries]
        async with owner.begin() as connection:
            row = {"title": added.title, "body": added.body, "version": added.version}
            await connection.execute(sa.insert(policy_documents), row)
            await connection.execute(
                sa.update(shop).values(policy_version=shop.c.policy_version + 1)
            )
        after = [await library.answer(OVERSEAS) for library in libraries]
    finally:
        await owner.dispose()
        await reader.aclose()

    assert [bool(report.answer) for report in before + after] == [False, False, True, True]
    assert {report.excerpts[0].version for report in after} == {added.version}
