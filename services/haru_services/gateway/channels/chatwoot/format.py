"""What Chatwoot sends an agent bot, how it signs that, and what it takes back."""

import hmac
import json
import re
import time
from urllib.parse import unquote

from fastapi import Request
from pydantic import BaseModel, Field, SecretStr

from haru_services.gateway.channels.chat.chats import Thread
from haru_services.gateway.channels.core.digests import is_secret
from haru_services.gateway.channels.core.problems import Refusal
from haru_shared.public import Attachment

NAME = "chatwoot"
TOLERANCE_SECONDS = 300
STATUS_EVENTS = ("conversation_status_changed", "conversation_opened", "conversation_resolved")
# Chatwoot runs what a bot posts through Liquid, then Markdown, whose links can mention staff.
_MARKUP = re.compile(r"(?<=\{)(?=[{%])|(?<=\])(?=\()")


class _Known(BaseModel):
    id: int = Field(ge=0, lt=2**63)


class _Meta(BaseModel):
    hmac_verified: bool | None = None


class Conversation(_Known):
    inbox_id: int
    status: str
    meta: _Meta = _Meta()

    @property
    def thread(self) -> Thread:
        return Thread(NAME, f"{self.inbox_id}:{self.id}")  # `id` counts within an account


class _Sender(BaseModel):
    identifier: str | int | None = None


class _File(BaseModel):
    data_url: str | None = None
    file_type: str | None = None

    def attachment(self) -> Attachment:
        url = self.data_url or ""
        name = unquote(url.partition("?")[0].rpartition("/")[2]) or self.file_type or "file"
        return Attachment(name=name[:300], url=url[:2000])


class Message(_Known):
    content: str | None = None
    account: _Known
    conversation: Conversation
    sender: _Sender | None = None
    attachments: list[_File] | None = None


class Call(BaseModel):
    path: str
    body: str


async def check_signature(request: Request, secret: SecretStr | None) -> None:
    if secret is None:
        raise Refusal(401, "unauthorized", "Chatwoot is not connected: set HARU_CHATWOOT_SECRET")
    stamp = request.headers.get("x-chatwoot-timestamp", "")
    if not re.fullmatch(r"[0-9]{1,12}", stamp) or abs(time.time() - int(stamp)) > TOLERANCE_SECONDS:
        raise Refusal(401, "unauthorized", "X-Chatwoot-Timestamp is missing or five minutes off")
    signed = f"{stamp}.".encode() + await request.body()
    expected = hmac.new(secret.get_secret_value().encode(), signed, "sha256").hexdigest()
    if not is_secret(
        request.headers.get("x-chatwoot-signature", ""), SecretStr(f"sha256={expected}")
    ):
        raise Refusal(401, "unauthorized", "X-Chatwoot-Signature does not match the body")


def posting(text: str, *, private: bool = False) -> Call:
    message = {"content": _MARKUP.sub(" ", text), "message_type": "outgoing", "private": private}
    return Call(path="messages", body=json.dumps(message))
