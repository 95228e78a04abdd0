"""Other systems, on loopback. Chatwoot and Kakao behave as their source and guides describe."""

import asyncio
import hmac
import itertools
import json
import re
import time
import uuid
from contextlib import suppress
from dataclasses import dataclass

import jwt

IDENTITY_SECRET = "a secret that only the shop and Haru know"


def token_for(customer, seconds=600, secret=IDENTITY_SECRET):
    return jwt.encode({"sub": customer, "exp": int(time.time()) + seconds}, secret, "HS256")


@dataclass
class Received:
    path: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Server:
    """Keeps what it is sent. It can go down, and come up again on the same port."""

    def __init__(self):
        self.received, self.port, self.status, self.headers = [], 0, 200, {}

    async def respond(self, request):
        return self.status, "{}"

    async def up(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", self.port)
        self.port = self._server.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def down(self):
        self._server.close()

    async def _serve(self, reader, writer):
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
            headers = {name.lower(): value for name, value in (n.split(": ", 1) for n in lines)}
            body = await reader.readexactly(int(headers.get("content-length", 0)))
            self.received.append(request := Received(first.split()[1], headers, body))
            status, text = await self.respond(request)
            sent = self.headers | {"Content-Length": len(text.encode()), "Connection": "close"}
            head = "".join(f"{name}: {value}\r\n" for name, value in sent.items())
            writer.write(f"HTTP/1.1 {status} -\r\n{head}\r\n{text}".encode())
            await writer.drain()
        writer.close()


class Chatwoot(Server):
    """One conversation. Every message, the bot's own too, is sent to the bot as an event."""

    TOKEN, SECRET = "bot-token", "bot-secret"

    def __init__(self):
        super().__init__()
        self.http, self.state, self.identifier, self.verified = None, "pending", None, False
        self.public, self.notes, self.failures = [], [], 0
        self.attributes, self.can_open = {}, True
        self._ids = itertools.count(100)

    @property
    def settings(self):
        return {
            "chatwoot_url": self.url,
            "chatwoot_token": self.TOKEN,
            "chatwoot_secret": self.SECRET,
        }

    def _conversation(self):
        meta = {"hmac_verified": self.verified, "assignee": None}
        known = {"id": 7, "inbox_id": 3, "status": self.state}
        return known | {"meta": meta, "custom_attributes": self.attributes}

    def sign_in(self, customer, **options):
        """As the shop's page does, with `setConversationCustomAttributes`."""
        self.attributes = {"haru_token": token_for(customer, **options)}

    def message(self, content, message_type="incoming", private=False, **more):
        customer = {"id": 1, "identifier": self.identifier, "name": "고객"}
        return {
            "event": "message_created",
            "id": next(self._ids),
            "content": content,
            "message_type": message_type,
            "private": private,
            "account": {"id": 2, "name": "상점"},
            "inbox": {"id": 3, "name": "웹"},
            "sender": customer if message_type == "incoming" else {"id": 9, "type": "agent_bot"},
            "conversation": self._conversation(),
            **more,
        }

    async def deliver(self, event, secret=SECRET, age=0):
        body, stamp = json.dumps(event, ensure_ascii=False), int(time.time()) - age
        signed = hmac.new(secret.encode(), f"{stamp}.{body}".encode(), "sha256").hexdigest()
        headers = {"X-Chatwoot-Timestamp": str(stamp), "X-Chatwoot-Signature": f"sha256={signed}"}
        for _ in range(3):
            response = await self.http.post("/channels/chatwoot", content=body, headers=headers)
            if response.status_code not in (429, 500):
                break
        return response

    async def agent_says(self, content, **more):
        """The status stays as it is."""
        agent = {"id": 5, "name": "상담원", "type": "user"}
        await self.deliver(self.message(content, "outgoing", **{"sender": agent} | more))

    async def customer_says(self, content, **more):
        if self.state == "resolved":
            self.state = "pending"
        event = self.message(content, **more)
        assert (await self.deliver(event)).status_code == 200
        return event

    async def move_to(self, state):
        changed = [{"status": {"previous_value": self.state, "current_value": state}}]
        self.state = state
        event = {"event": "conversation_status_changed", "changed_attributes": changed}
        await self.deliver(event | self._conversation())

    async def respond(self, request):
        found = re.fullmatch(r"/api/v1/accounts/2/conversations/7/(\w+)", request.path)
        # Behind nginx, which drops a header whose name has an underscore.
        if request.headers.get("api-access-token") != self.TOKEN or not found:
            return 401, "{}"
        if self.failures:
            self.failures -= 1
            return 502, ""
        sent = request.json
        if found[1] == "toggle_status":
            if not self.can_open:
                return 502, ""
            await self.move_to(sent["status"])
        else:
            await self.deliver(self.message(**sent))
            (self.notes if sent["private"] else self.public).append(sent["content"])
        return 200, "{}"


@dataclass
class Shown:
    """A skill response that keeps to Kakao's limits."""

    bubbles: list
    buttons: list

    @classmethod
    def of(cls, response):
        assert response["version"] == "2.0"
        bubbles = [output["simpleText"]["text"] for output in response["template"]["outputs"]]
        buttons = response["template"].get("quickReplies", [])
        assert 1 <= len(bubbles) <= 3 and all(0 < len(text) <= 1000 for text in bubbles)
        assert len(buttons) <= 10 and all(len(button["label"]) <= 14 for button in buttons)
        return cls(bubbles, buttons)

    @property
    def text(self):
        return "\n".join(self.bubbles)


class Kakao(Server):
    """A callback URL works once, and only after the skill has answered `useCallback`."""

    SECRET = "skill-secret"

    def __init__(self):
        super().__init__()
        self.http, self.called_back, self._live, self.refusing = None, [], set(), False

    @property
    def settings(self):
        return {"kakao_secret": self.SECRET, "kakao_callback_origins": self.url}

    async def says(self, text, *, user="u1", request_id=None, callback=None, extra="null"):
        """What the user is shown at once; None if it is left to the callback."""
        path = f"/callback/{uuid.uuid4()}"
        asked = {"utterance": text, "user": {"id": user, "type": "botUserKey"}, "lang": "ko"}
        if callback:
            asked["callbackUrl"] = callback.url + path
        body = {"userRequest": asked, "action": {"clientExtra": extra}, "bot": {"id": "b"}}
        headers = {"X-Haru-Secret": self.SECRET, "X-Request-Id": request_id or uuid.uuid4().hex}
        response = await self.http.post("/channels/kakao", json=body, headers=headers)
        assert response.status_code == 200
        if response.json().get("useCallback"):
            assert callback
            self._live.add(path)
            return None
        return Shown.of(response.json())

    async def presses(self, button, **options):
        return await self.says(button["messageText"], extra=button["extra"], **options)

    async def respond(self, request):
        taken = request.path in self._live and not self.refusing
        self._live.discard(request.path)
        if taken:
            self.called_back.append(Shown.of(request.json))
        return 200, json.dumps({"taskId": "t", "status": "SUCCESS" if taken else "FAIL"})
