"""A board's posts become inquiries, and each is answered once."""

from datetime import timedelta
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert

from haru_prompts.screens import platforms as words
from haru_services.connector.context import Connector
from haru_services.connector.core.faults import PlatformError
from haru_services.connector.core.platform import KOREA, Platform, Post, now
from haru_services.connector.core.schedule import Job
from haru_services.connector.core.tables import accounts, posts
from haru_services.connector.jobs import syncing
from haru_shared.korean.masking import redact
from haru_shared.korean.reply_rules import NUMBER
from haru_shared.korean.text import normalize
from haru_shared.messages.connector import AnswerPost
from haru_shared.public import INQUIRIES, MAX_TEXT_LENGTH, Inquiry, Outcome, Reply, without_controls

READ_DAYS, KEPT_DAYS = 14, 30
PREFIX = "post:"
_WAITING = ("asked", "draft")
_SETTLED = (Outcome.ANSWERED, Outcome.ACTED, Outcome.REFUSED)
_DRAFTING = "cowork"  # the mode in which a request waits for staff, as the answer does


async def read_boards(connector: Connector, platform: Platform, job: Job) -> float:
    name, since = job.platform, now() - timedelta(days=READ_DAYS)
    found = {f"{PREFIX}{name}:{p.post_id}": p for p in await platform.unanswered(since.date())}
    ours = posts.c.platform == name
    known = set((await connector.run(sa.select(posts.c.inquiry_id).where(ours))).scalars())
    for inquiry_id in sorted(found.keys() - known):
        post = found[inquiry_id]
        cleaned = {"title": without_controls(post.title), "text": without_controls(post.text)}
        row = {
            "platform": name,
            "inquiry_id": inquiry_id,
            "customer_id": await _writer(connector, platform, name, post) or f"guest:{inquiry_id}",
            "written_at": post.written_at,
            "post": post.model_copy(update=cleaned),
        }
        await connector.run(insert(posts).values(row).on_conflict_do_nothing())
    listed, update = posts.c.inquiry_id.in_(found), posts.update().where(ours)
    left = posts.c.state.in_(_WAITING), posts.c.written_at > since, ~listed
    await connector.run(update.where(*left).values(state="gone"))
    await connector.run(update.where(posts.c.state == "gone", listed).values(state="draft"))
    await connector.run(posts.delete().where(posts.c.written_at < now() - timedelta(KEPT_DAYS)))
    await _publish(connector, name)
    job.state["synced_at"] = now().isoformat()
    return connector.settings.platform_poll_seconds


async def _writer(connector: Connector, platform: Platform, name: str, post: Post) -> str:
    """A public post is asked as no one, so that no order can get into its answer."""
    if post.is_public:
        return ""
    if not (post.is_by_buyer and post.order_id):
        return post.customer_id
    try:
        page = await platform.order(post.order_id)
    except PlatformError as error:
        if error.fault != "rejected":
            raise
        return ""
    await syncing.store(connector, name, page)
    return page.rows[0].customer_id if page.rows else ""


async def _publish(connector: Connector, name: str) -> None:
    """Again at each round until the reply has come. The same inquiry has no second effect."""
    waiting = sa.select(posts, accounts.c.posting).join(accounts).where(posts.c.platform == name)
    for row in await connector.run(waiting.where(posts.c.state.in_(("asked", "queued")))):
        if row.state == "queued":
            await connector.schedule.prompt(name, "post", [row.inquiry_id], only_new=True)
            continue
        post = Post.model_validate(row.post)
        text = post.text if post.title in post.text else f"{post.title}\n{post.text}"
        inquiry = Inquiry(
            inquiry_id=row.inquiry_id,
            conversation_id=row.inquiry_id,
            customer_id=row.customer_id,
            text=text.strip()[:MAX_TEXT_LENGTH],
            mode=None if row.posting else _DRAFTING,
            channel=name,
            product_id=post.product_id,
            order_id=post.order_id,
        )
        await connector.redis.xadd(INQUIRIES, {"data": inquiry.model_dump_json()})


async def on_reply(connector: Connector, reply: Reply) -> None:
    if reply.kind != "answer" or (row := await _row(connector, reply.inquiry_id)) is None:
        return
    # A question or an offer cannot be taken up on a board.
    unsure = reply.needs_checking or bool(reply.choices) or reply.outcome not in _SETTLED
    unsure |= row.post.get("is_public", True) and is_personal(reply.text)
    text, state = reply.text, "draft"
    if row.posting and not unsure and not connector.shop.value.paused:
        text, state = words.SIGNED.format(text=text, agent=connector.shop.value.agent), "queued"
    await _move(connector, row, ("asked",), state=state, answer=text, needs_checking=unsure)


async def on_staff_answer(connector: Connector, request: AnswerPost) -> None:
    if (row := await _row(connector, request.inquiry_id)) is None:
        raise PlatformError("already_answered")
    values: dict[str, object] = {"actor": request.actor, "state": "dismissed", "refusal": ""}
    if (text := request.text) is not None:
        if row.needs_checking and "".join(row.answer.split()) in "".join(text.split()):
            raise PlatformError("needs_checking")
        if row.post.get("is_public", True) and is_personal(text, row.post.get("order_id")):
            raise PlatformError("personal")
        values |= {"state": "queued", "answer": text, "needs_checking": False}
    is_repeat = all(getattr(row, name) == value for name, value in values.items())
    if not (is_repeat or await _move(connector, row, _WAITING, **values)):
        raise PlatformError("already_answered")


def is_personal(text: str, order_id: str | None = None) -> bool:
    names_the_order = order_id is not None and order_id in text
    return names_the_order or redact(text) != normalize(text) or NUMBER.search(text) is not None


async def post_answer(connector: Connector, platform: Platform, job: Job) -> None:
    """The board is read first: staff, or an attempt whose response was lost, may have answered."""
    if (row := await _row(connector, job.key)) is None or row.state != "queued":
        return
    post, outcome = Post.model_validate(row.post), {"state": "posted"}
    waiting = await platform.unanswered(post.written_at.astimezone(KOREA).date())
    if post.post_id not in {each.post_id for each in waiting}:
        outcome = outcome if job.state.get("sent") else {"state": "gone"}
    else:
        job.state["sent"] = True
        await connector.schedule.save(job)
        try:
            await platform.send(platform.answer(post, row.answer))
        except PlatformError as error:
            if error.fault not in ("rejected", "forbidden"):
                raise
            outcome = {"state": "draft", "refusal": error.problem.detail}
    await _move(connector, row, ("queued",), **outcome)


async def forget(connector: Connector, customer_id: str) -> None:
    """The rows stay, or the posts would be read in again."""
    blank = {"post": {}, "answer": "", "state": "dismissed"}
    await connector.run(posts.update().where(posts.c.customer_id == customer_id).values(blank))


async def _row(connector: Connector, inquiry_id: str) -> Any:
    query = sa.select(posts, accounts.c.posting).join(accounts)
    return (await connector.run(query.where(posts.c.inquiry_id == inquiry_id))).first()


async def _move(connector: Connector, row: Any, before: tuple[str, ...], **values: object) -> bool:
    still = posts.c.inquiry_id == row.inquiry_id, posts.c.state.in_(before)
    moved = (await connector.run(posts.update().where(*still).values(values))).rowcount > 0
    if moved and values["state"] == "queued":
        await connector.schedule.prompt(row.platform, "post", [row.inquiry_id])
    return moved
