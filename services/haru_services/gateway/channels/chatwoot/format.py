"""What Chatwoot sends an agent bot, how it signs that, and what it takes back."""

import hmac
import json
import re
import time
from typing import Any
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
_STYLING = re.compile(r"[\\~*`]")  # "1~3일, 3~5일" would be struck through, and 010-****-1234 bold


class _Known(BaseModel):
    id: int = Field(ge=0, lt=2**63)


class _Meta(BaseModel):
    hmac_verified: bool | None = None


class Conversation(_Known):
    inbox_id: int
    status: str
    meta: _Meta = _Meta()
    custom_attributes: dict[str, Any] | None = None
    changed_attributes: list[dict[str, Any]] | None = None

    @property
    def is_back_from_resolved(self) -> bool:
        changed = {"status": {"previous_value": "resolved", "current_value": "pending"}}
        return changed in (self.changed_attributes or [])

    @property
    def thread(self) -> Thread:
        return Thread(NAME, f"{self.inbox_id}:{self.id}")  # `id` counts within an account


class _Sender(BaseModel):
    identifier: str | int | None = None
    type: str | None = None


class _Mail(BaseModel):
    subject: str | None = None
    auto_reply: bool | None = None


class _Attributes(BaseModel):
    email: _Mail | None = None
    external_echo: Any = None  # staff wrote it in the channel's own app
    automation_rule_id: Any = None
    campaign_id: Any = None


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
    content_attributes: _Attributes | None = None
    additional_attributes: _Attributes | None = None

    @property
    def address(self) -> str:
        return f"/api/v1/accounts/{self.account.id}/conversations/{self.conversation.id}"

    @property
    def mail(self) -> _Mail:
        return (self.content_attributes and self.content_attributes.email) or _Mail()

    @property
    def is_by_a_person(self) -> bool:
        """Of an outgoing message: not by a bot, an automation rule or a campaign."""
        about = self.content_attributes or _Attributes()
        if about.automation_rule_id or (self.additional_attributes or about).campaign_id:
            return False
        return bool(about.external_echo or (self.sender and self.sender.type == "user"))


class Call(BaseModel):
    path: str
    body: str


OPENING = Call(path="toggle_status", body='{"status": "open"}')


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
    content = _STYLING.sub(r"\\\g<0>", _MARKUP.sub(" ", text))
    message = {"content": content, "message_type": "outgoing", "private": private}
    return Call(path="messages", body=json.dumps(message))
