"""What Kakao sends and takes, and its limits."""

import json
import re
from fnmatch import fnmatchcase
from typing import Any

from pydantic import BaseModel, Field

from haru_services.gateway.channels.kakao import held
from haru_shared.public import Id

NAME = "kakao"
ROOM = held.Room(bubbles=3, length=1000)
MOST_BUTTONS, LABEL_LENGTH = 10, 14
DEFERRED = '{"version": "2.0", "useCallback": true}'

_URL = re.compile(r"(?P<origin>https?://[a-z0-9.-]+(?::[0-9]+)?)/[!-~]*")
# A photo or a file arrives as an utterance that is its address.
MEDIA = re.compile(r"https?://(?:[a-z0-9-]+\.)+(?:kakaocdn\.net|talk\.kakao\.com)/[!-~]{1,1900}")


class KakaoUser(BaseModel):
    id: Id


class KakaoUtterance(BaseModel):
    utterance: str
    user: KakaoUser
    callback_url: str | None = Field(None, alias="callbackUrl")


class KakaoAction(BaseModel):
    client_extra: Any = Field(None, alias="clientExtra")  # Kakao's own sample has the text "null"

    @property
    def is_our_button(self) -> bool:
        return isinstance(self.client_extra, dict) and bool(self.client_extra.get("haru"))


class KakaoRequest(BaseModel):
    user_request: KakaoUtterance = Field(alias="userRequest")
    action: KakaoAction | None = None


class Receipt(BaseModel):
    status: str


def template_of(bubbles: list[str], choices: list[str] | None = None) -> str:
    template: dict[str, Any] = {"outputs": [{"simpleText": {"text": text}} for text in bubbles]}
    if choices:
        template["quickReplies"] = [
            {"label": label, "action": "message", "messageText": choice, "extra": {"haru": True}}
            for choice, label in zip(choices[:MOST_BUTTONS], labels_for(choices), strict=False)
        ]
    return json.dumps({"version": "2.0", "template": template}, ensure_ascii=False)


def labels_for(choices: list[str]) -> list[str]:
    """Short enough for a button. Choices that start alike are told apart by how they end."""
    keep = LABEL_LENGTH - 1
    heads = [text if len(text) <= LABEL_LENGTH else f"{text[:keep]}…" for text in choices]
    return [
        head if heads.count(head) == 1 or head == text else f"…{text[-keep:]}"
        for head, text in zip(heads, choices, strict=True)
    ]


def is_allowed(url: str, origins: list[str]) -> bool:
    found = _URL.fullmatch(url)
    return found is not None and any(fnmatchcase(found["origin"], origin) for origin in origins)
