"""One SmartStore: signing in, and reading it."""

import asyncio
import base64
import re
import string
import time
from collections.abc import Callable, Mapping
from datetime import date, datetime, timedelta
from itertools import chain, count
from typing import Any

import bcrypt

from haru_services.connector.core.api import Api, Request
from haru_services.connector.core.faults import PlatformError
from haru_services.connector.core.platform import (
    KOREA,
    Call,
    Change,
    Cursor,
    Order,
    Page,
    Platform,
    Post,
    Standing,
    Tokens,
    now,
)
from haru_services.connector.platforms.naver import changes, shapes
from haru_services.connector.platforms.naver.changes import PRODUCT_ORDERS
from haru_services.connector.platforms.naver.shapes import Raw
from haru_shared.messages.orders import Stage
from haru_shared.messages.platforms import SoldProduct
from haru_shared.public import Kind, Status

OVERLAP = timedelta(minutes=10)
WIDEST = timedelta(hours=24)
PRODUCTS_A_PAGE, POSTS_A_PAGE, IDS_A_QUERY = 20, 100, 300
_SALT_DIGITS = f"./{string.ascii_uppercase}{string.ascii_lowercase}{string.digits}"


def signature(client_id: str, secret: str, timestamp: int) -> str:
    """The secret is a salt. Its last four bits are unused, and the library wants them clear."""
    salt = secret[:-1] + _SALT_DIGITS[_SALT_DIGITS.index(secret[-1]) & 0b110000]
    hashed = bcrypt.hashpw(f"{client_id}_{timestamp}".encode(), salt.encode())
    return base64.b64encode(hashed).decode()


class Naver(Platform):
    def __init__(self, fields: Mapping[str, str], api: Api) -> None:
        super().__init__(fields, api)
        self.url, self.account = api.settings.naver_url, fields["client_id"]
        self._secret = fields["client_secret"]
        if not re.fullmatch(r"[\w-]{1,50}", self.account, re.ASCII):
            raise ValueError("client_id")
        # It is a bcrypt salt, whose cost decides how long signing takes.
        if not re.fullmatch(r"\$2[aby]\$(0[4-9]|1[0-4])\$[./A-Za-z0-9]{22}", self._secret):
            raise ValueError("client_secret")

    async def sign_in(self, code: str = "", redirect_uri: str = "") -> Tokens:
        timestamp = int(time.time() * 1000)
        signed = await asyncio.to_thread(signature, self.account, self._secret, timestamp)
        async with self.api.oauth(client_id=self.account) as session:
            token = await session.fetch_token(
                f"{self.url}/v1/oauth2/token",
                grant_type="client_credentials",
                timestamp=str(timestamp),
                client_secret_sign=signed,
                type="SELF",
            )
        return Tokens(access=token["access_token"], expires_at=time.time() + token["expires_in"])

    async def renew(self, tokens: Tokens) -> Tokens:
        return await self.sign_in()

    async def send(self, request: Request) -> None:
        """A refusal comes in a 200."""
        data = (await self.call(request)).get("data") or {}
        for failure in data.get("failProductOrderInfos") or []:
            raise PlatformError("rejected", f"{failure.get('code')} {failure.get('message')}")

    def probes(self) -> dict[str, Request]:
        today = now().date()
        return {
            "orders": _changes(now() - OVERLAP, now()),
            "products": _search(1, size=1),
            "inquiries": _inquiries(today, 1),
            "questions": _questions(today, 1),
        }

    async def orders(self, cursor: Cursor) -> Page[Order]:
        """No kind of change stands for a delivery, so each round also asks after parcels."""
        shipped = cursor.get("shipped", [])  # product orders, the longest unasked first
        arrived: list[str] = []
        if "from" not in cursor:
            arrived, shipped = await self._ask_after(shipped)
            history = timedelta(days=self.api.settings.platform_history_days)
            first = datetime.fromisoformat(cursor["until"]) - OVERLAP if cursor else now() - history
            cursor = {"first": _moment(first), "from": _moment(first), "until": _moment(now())}
        first, start, until = (
            datetime.fromisoformat(cursor[k]) for k in ("first", "from", "until")
        )
        end = min(start + WIDEST, until)
        data = (await self.call(_changes(start, end, cursor.get("sequence")))).get("data") or {}
        changed = [c["productOrderId"] for c in data.get("lastChangeStatuses", [])]
        page = await self._query(changed + arrived)
        if more := data.get("more"):
            page.cursor = cursor | {"from": more["moreFrom"], "sequence": more["moreSequence"]}
            if page.cursor == cursor:
                raise PlatformError("repeated_page", cursor["from"])
            page.done = min((start - first) / (until - first), 0.99)
        elif end < until:
            page.cursor = cursor | {"from": _moment(end), "sequence": None}
            page.done = (end - first) / (until - first)
        else:
            page.cursor = {"until": cursor["until"]}
        stages = dict.fromkeys(shipped, Stage.SHIPPED)
        stages |= {item.item_id: item.stage for order in page.rows for item in order.items}
        page.cursor["shipped"] = [key for key, stage in stages.items() if stage is Stage.SHIPPED]
        return page

    async def _ask_after(self, shipped: list[str]) -> tuple[list[str], list[str]]:
        """In one call: those no longer on their way, and the rest with the asked ones last."""
        arrived: list[str] = []
        waiting = shipped[IDS_A_QUERY:]
        for info in chain(*(await self._infos(shipped[:IDS_A_QUERY])).values()):
            key = info["productOrder"]["productOrderId"]
            (waiting if shapes.is_on_its_way(info) else arrived).append(key)
        return arrived, waiting

    async def order(self, order_id: str) -> Page[Order]:
        return await self._query(await self._ids_of(order_id), is_whole=True)

    async def newest_orders(self, customer_id: str) -> Page[Order]:
        """Naver cannot be searched by buyer."""
        data = (await self.call(_changes(now() - OVERLAP, now()))).get("data") or {}
        return await self._query([c["productOrderId"] for c in data.get("lastChangeStatuses", [])])

    async def _ids_of(self, order_id: str) -> list[str]:
        path = f"/v1/pay-order/seller/orders/{order_id}/product-order-ids"
        return list((await self.call(Request("GET", path)))["data"])

    async def _query(self, ids: list[str], *, is_whole: bool = False) -> Page[Order]:
        by_order = await self._infos(ids)
        for order_id, infos in by_order.items():
            if not is_whole and infos[0]["order"].get("orderDiscountAmount"):  # shared by them all
                by_order[order_id] = (await self._infos(await self._ids_of(order_id)))[order_id]
        return Page[Order]().take(by_order.items(), shapes.read_order)

    async def _infos(self, ids: list[str]) -> dict[str, list[Raw]]:
        by_order: dict[str, list[Raw]] = {}
        ids = sorted(set(ids))
        for at in range(0, len(ids), IDS_A_QUERY):
            body = {
                "productOrderIds": ids[at : at + IDS_A_QUERY],
                "quantityClaimCompatibility": True,
            }
            found = await self.call(Request("POST", f"{PRODUCT_ORDERS}/query", body=body))
            for info in found["data"]:
                by_order.setdefault(info["order"]["orderId"], []).append(info)
        return by_order

    async def products(self, cursor: Cursor) -> Page[SoldProduct]:
        """Options and their stock take a call for each product."""
        number = cursor.get("page", 1)
        found = await self.call(_search(number, size=PRODUCTS_A_PAGE))
        page = Page[SoldProduct]()
        for listed in (c for each in found.get("contents") or [] for c in each["channelProducts"]):
            key = listed["channelProductNo"]
            try:
                whole = await self.call(Request("GET", f"/v2/products/channel-products/{key}"))
            except PlatformError as error:
                if error.fault != "rejected":
                    raise
                page.unreadable[str(key)] = error.problem.detail
            else:
                page.take([(key, (listed, whole.get("originProduct")))], shapes.read_product)
        if number < (pages := found.get("totalPages") or 0):
            page.cursor, page.done = {"page": number + 1}, number / pages
        return page

    async def unanswered(self, since: date) -> list[Post]:
        inquiries = await self._posts(_inquiries, since, "content", shapes.read_inquiry)
        return inquiries + await self._posts(_questions, since, "contents", shapes.read_question)

    async def _posts(
        self,
        ask: Callable[[date, int], Request],
        since: date,
        key: str,
        read: Callable[[Any], Post],
    ) -> list[Post]:
        posts: dict[str, Post] = {}
        for number in count(1):
            found = await self.call(ask(since, number))
            raws = [(None, raw) for raw in found.get(key) or [] if not raw.get("answered")]
            page = {post.post_id: post for post in Page[Post]().take(raws, read).rows}
            if page and page.keys() <= posts.keys():
                raise PlatformError("repeated_page", f"page {number}")
            posts |= page
            if number >= (found.get("totalPages") or 0):
                break
        return list(posts.values())

    def answer(self, post: Post, text: str) -> Request:
        board, number = post.post_id.split("-")
        if board == "qna":
            return Request("PUT", f"/v1/contents/qnas/{number}", body={"commentContent": text})
        path = f"/v1/pay-merchant/inquiries/{number}/answer"
        return Request("POST", path, body={"answerComment": text})

    async def next_step(self, change: Change) -> Call | Standing:
        return changes.next_step(change)

    def can_pay(self, change: Change) -> bool:
        claim = change.claim
        return claim.terms.kind in (Kind.CANCEL, Kind.RETURN) and claim.status is not Status.DONE


def _moment(at: datetime) -> str:
    return at.astimezone(KOREA).isoformat(timespec="milliseconds")


def _changes(start: datetime, end: datetime, sequence: str | None = None) -> Request:
    query = {"lastChangedFrom": _moment(start), "lastChangedTo": _moment(end)}
    query |= {"moreSequence": sequence} if sequence else {}
    return Request("GET", f"{PRODUCT_ORDERS}/last-changed-statuses", query)


def _search(page: int, size: int) -> Request:
    body = {"page": page, "size": size, "orderType": "NO"}
    return Request("POST", "/v1/products/search", body=body)


def _inquiries(since: date, page: int) -> Request:
    days = {"startSearchDate": since, "endSearchDate": now().date()}
    return Request("GET", "/v1/pay-user/inquiries", days | _unanswered(page))


def _questions(since: date, page: int) -> Request:
    first = datetime.combine(since, datetime.min.time(), KOREA)
    moments = {"fromDate": _moment(first), "toDate": _moment(now())}
    return Request("GET", "/v1/contents/qnas", moments | _unanswered(page))


def _unanswered(page: int) -> dict[str, Any]:
    return {"answered": "false", "page": page, "size": POSTS_A_PAGE}
