"""Inquiries posted over HTTP: what each id stands for, and what became of it."""

from dataclasses import dataclass

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.ext.asyncio import AsyncConnection

from haru_services.gateway.channels.core.context import Channels
from haru_services.gateway.channels.core.digests import digest
from haru_services.gateway.channels.core.problems import Refusal
from haru_services.gateway.channels.core.tables import posted, replies
from haru_shared.public import Inquiry

REUSED = "inquiry_id was already used with another customer, conversation, text or attachments"
FOREIGN = "the conversation belongs to another customer"

_ID, _CONVERSATION, _CUSTOMER = (
    sa.bindparam(name, type_=sa.Text) for name in ("id", "conversation", "customer")
)
_ANSWER = sa.and_(replies.c.inquiry_id == _ID, replies.c.kind == "answer")
_ANOTHERS = replies.c.customer_id.not_in([_CUSTOMER, sa.literal("")])

_PRECEDENTS = sa.select(
    sa.exists().where(_ANSWER).label("answered"),
    sa.exists()
    .where(_ANSWER, (replies.c.conversation_id != _CONVERSATION) | _ANOTHERS)
    .label("reused"),
    sa.or_(
        sa.exists().where(replies.c.conversation_id == _CONVERSATION, _ANOTHERS),
        sa.exists().where(
            posted.c.conversation_id == _CONVERSATION,
            posted.c.customer_id != _CUSTOMER,
            posted.c.dead_reason.is_(None),
        ),
    ).label("foreign"),
)

# Gives no row when the id stands for other content. One that went dead is free again.
_NEW = insert(posted)
_BIND = _NEW.on_conflict_do_update(
    index_elements=[posted.c.inquiry_id],
    set_={name: _NEW.excluded[name] for name in ("conversation_id", "customer_id", "fingerprint")}
    | {"dead_reason": sa.null()},
    where=(posted.c.fingerprint == _NEW.excluded.fingerprint) | posted.c.dead_reason.is_not(None),
).returning(posted.c.answered)

_STANDING = sa.select(
    *(
        sa.select(posted.c[name]).where(posted.c.inquiry_id == _ID).scalar_subquery().label(name)
        for name in ("conversation_id", "answered", "dead_reason")
    ),
    sa.select(replies.c.body)
    .where(_ANSWER)
    .order_by(replies.c.number.desc())
    .limit(1)
    .scalar_subquery()
    .label("answer"),
)

_ANSWERED = sa.text("""
    UPDATE channel_inquiries AS posted SET answered = true, dead_reason = NULL
    FROM unnest(CAST(:ids AS text[]), CAST(:conversations AS text[])) AS seen (id, conversation)
    WHERE inquiry_id = seen.id AND conversation_id = seen.conversation AND NOT answered
""")


@dataclass(frozen=True)
class Binding:
    answered: bool  # this very content has its answer
    doubtful: bool  # the id was answered on the stream; only the supervisor knows to what text


@dataclass(frozen=True)
class Standing:
    conversation_id: str | None  # None unless it was posted over HTTP
    answer: str | None
    refusal: Refusal | None

    def __bool__(self) -> bool:
        """Whether there is anything left to wait for."""
        return bool(self.answer or self.refusal)


def fingerprint(inquiry: Inquiry) -> str:
    files = [(file.name, file.url) for file in inquiry.attachments]
    return digest(inquiry.customer_id, inquiry.conversation_id, inquiry.text, files)


async def bind(channels: Channels, inquiry: Inquiry) -> Binding:
    """Ties the id to this content, or refuses with 409."""
    id_, conversation, customer = inquiry.inquiry_id, inquiry.conversation_id, inquiry.customer_id
    [known] = await channels.run(_PRECEDENTS, id=id_, conversation=conversation, customer=customer)
    if known.reused or known.foreign:
        raise Refusal(409, "conflict", REUSED if known.reused else FOREIGN)
    bound = await channels.run(
        _BIND,
        inquiry_id=id_,
        conversation_id=conversation,
        customer_id=customer,
        fingerprint=fingerprint(inquiry),
    )
    if not bound:
        raise Refusal(409, "conflict", REUSED)
    answered = bound[0].answered and known.answered
    return Binding(answered, doubtful=known.answered and not answered)


async def standing_of(channels: Channels, inquiry_id: str) -> Standing:
    [found] = await channels.run(_STANDING, id=inquiry_id)
    if reason := found.dead_reason:
        status, error = (409, "conflict") if "another customer" in reason else (422, "dead")
        return Standing(found.conversation_id, None, Refusal(status, error, reason))
    return Standing(found.conversation_id, None if found.answered is False else found.answer, None)


async def note_answers(connection: AsyncConnection, answered: dict[str, str]) -> None:
    """Takes the conversation of each inquiry id."""
    values = {"ids": list(answered), "conversations": list(answered.values())}
    await connection.execute(_ANSWERED, values)


async def note_death(connection: AsyncConnection, inquiry: Inquiry, reason: str) -> None:
    same = (posted.c.inquiry_id == inquiry.inquiry_id, posted.c.fingerprint == fingerprint(inquiry))
    await connection.execute(
        sa.update(posted).where(*same).values(dead_reason=reason, answered=False)
    )
