"""One Cafe24 mall: signing in, and reading it."""

import html
import re
import time
from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager
from datetime import date, datetime, timedelta
from functools import partial
from typing import Any

from authlib.integrations.httpx_client import AsyncOAuth2Client

from haru_services.connector.core.api import Api, Request
from haru_services.connector.core.faults import PlatformError
from haru_services.connector.core.platform import (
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
from haru_services.connector.platforms.cafe24 import changes, shapes
from haru_services.connector.platforms.cafe24.shapes import Raw
from haru_shared.messages.platforms import SoldProduct
from haru_shared.public import Kind, Status

SCOPES = (
    "mall.read_order,mall.write_order,mall.read_product,mall.read_community,mall.write_community"
)
ORDERS_A_PAGE, LAST_OFFSET = 200, 15_000
PRODUCTS_A_PAGE, ARTICLES_A_PAGE = 50, 100
MOST_EMBEDDED_VARIANTS = 100
OVERLAP = timedelta(minutes=10)
# Cafe24 cannot list orders by their last change, so each dated step is asked for in turn.
DATE_TYPES = (
    *("order_date", "pay_date", "shipbegin_date", "shipend_date"),
    *(
        f"{claim}_{step}_date"
        for claim in ("cancel", "return", "exchange")
        for step in ("request", "accept", "complete")
    ),
)
# What has no date, such as a new address or a withdrawn claim, is caught by reading again.
REREAD_EVERY, REREAD_DAYS = timedelta(hours=6), 30
_LONG_TEXTS = ("simple_description", "description")


class Cafe24(Platform):
    headers = {"X-Cafe24-Api-Version": "2026-03-01", "Content-Type": "application/json"}

    def __init__(self, fields: Mapping[str, str], api: Api) -> None:
        super().__init__(fields, api)
        self.account = fields["mall_id"].lower()
        if not re.fullmatch(r"[a-z0-9]{1,40}", self.account):  # it becomes part of a host name
            raise ValueError("mall_id")
        if not re.fullmatch(r"[0-9, ]*", boards := fields.get("boards", "")):
            raise ValueError("boards")
        self._boards = [int(number) for number in re.findall(r"\d+", boards)]
        self._client = {name: fields[name] for name in ("client_id", "client_secret")}
        root = api.settings.cafe24_url.format(mall_id=self.account)
        self.url, self._oauth_url = f"{root}/api/v2/admin", f"{root}/api/v2/oauth"

    async def consent_url(self, redirect_uri: str, state: str) -> str:
        async with self._oauth(redirect_uri=redirect_uri, scope=SCOPES) as session:
            return str(session.create_authorization_url(f"{self._oauth_url}/authorize", state)[0])

    async def sign_in(self, code: str, redirect_uri: str) -> Tokens:
        async with self._oauth(redirect_uri=redirect_uri) as session:
            return _tokens(await session.fetch_token(f"{self._oauth_url}/token", code=code))

    async def renew(self, tokens: Tokens) -> Tokens:
        async with self._oauth() as session:
            return _tokens(await session.refresh_token(f"{self._oauth_url}/token", tokens.refresh))

    async def sign_out(self, tokens: Tokens) -> None:
        async with self._oauth() as session:
            url, body = f"{self._oauth_url}/revoke", "token_hint=refresh_token"
            await session.revoke_token(url, tokens.refresh, body=body)

    def _oauth(self, **more: str) -> AbstractAsyncContextManager[AsyncOAuth2Client]:
        return self.api.oauth(**self._client, **more)

    def probes(self) -> dict[str, Request]:
        today = now().date()
        reads = {
            "orders": _orders(start_date=today, end_date=today, limit=1),
            "products": Request("GET", "/products", {"limit": 1}),
            "boards": Request("GET", "/boards"),
        }
        return reads | {
            f"board {number}": Request("GET", f"/boards/{number}/articles", {"limit": 1})
            for number in self._boards
        }

    async def orders(self, cursor: Cursor) -> Page[Order]:
        """A day at a time, since an offset cannot pass 15,000."""
        cursor = dict(cursor) if cursor.get("days") else self._next_round(cursor)
        (date_type, day), offset = cursor["days"][0], cursor.pop("offset", 0)
        window = {"date_type": date_type, "start_date": day, "end_date": day}
        page = await self._read(_orders(**window, limit=ORDERS_A_PAGE, offset=offset))
        ids = [order.order_id for order in page.rows] + list(page.unreadable)
        if ids and cursor.pop("last_page", None) == [ids[0], ids[-1]] and offset:
            raise PlatformError("repeated_page", f"{day}, offset {offset}")
        if len(ids) < ORDERS_A_PAGE or offset >= LAST_OFFSET:
            cursor["days"] = cursor["days"][1:]
            if len(ids) == ORDERS_A_PAGE:
                page.unreadable[day] = f"Cafe24 lists at most {LAST_OFFSET:,} orders of one day"
        else:
            cursor |= {"offset": offset + ORDERS_A_PAGE, "last_page": [ids[0], ids[-1]]}
        page.cursor, page.done = cursor, 1 - len(cursor["days"]) / cursor["planned"]
        return page

    def _next_round(self, cursor: Cursor) -> Cursor:
        began = reread_at = now()
        if not cursor:
            first = began - timedelta(days=self.api.settings.platform_history_days)
            days = _each_day(first, began, "order_date")
        else:
            days = _each_day(datetime.fromisoformat(cursor["began"]) - OVERLAP, began, *DATE_TYPES)
            if began - datetime.fromisoformat(cursor["reread_at"]) < REREAD_EVERY:
                reread_at = datetime.fromisoformat(cursor["reread_at"])
            else:
                days += _each_day(began - timedelta(days=REREAD_DAYS), began, "order_date")
        times = {"began": began.isoformat(), "reread_at": reread_at.isoformat()}
        return {"days": days, "planned": len(days), **times}

    async def order(self, order_id: str) -> Page[Order]:
        found = await self.call(Request("GET", f"/orders/{order_id}", _orders().query))
        return Page[Order]().take([(order_id, found["order"])], shapes.read_order)

    async def newest_orders(self, customer_id: str) -> Page[Order]:
        today = now().date()
        if not re.fullmatch(r"[\w@]+", customer_id):  # a guest, whom Cafe24 knows by no id of ours
            return await self._read(_orders(start_date=today, end_date=today, limit=50))
        days = {"start_date": today - timedelta(days=80), "end_date": today}
        return await self._read(_orders(**days, member_id=customer_id, limit=50))

    async def _read(self, request: Request) -> Page[Order]:
        found = (await self.call(request))["orders"]
        return Page[Order]().take(((raw.get("order_id"), raw) for raw in found), shapes.read_order)

    async def products(self, cursor: Cursor) -> Page[SoldProduct]:
        """A description takes a call of its own, so it is read only when the product changed."""
        began, after = cursor.get("began") or now().isoformat(), cursor.get("after", 0)
        query = {"since_product_no": after, "limit": PRODUCTS_A_PAGE}
        request = Request("GET", "/products", query | {"embed": "variants,discountprice"})
        found = (await self.call(request))["products"]
        if found and max(raw["product_no"] for raw in found) <= after:
            raise PlatformError("repeated_page", f"products after {after}")
        for raw in found:
            if len(raw.get("variants") or []) >= MOST_EMBEDDED_VARIANTS:
                raw["variants"] = await self._variants(raw["product_no"])
            if _changed_since(raw, cursor.get("described")):
                whole = await self.call(Request("GET", f"/products/{raw['product_no']}"))
                raw |= {text: whole["product"].get(text) for text in _LONG_TEXTS}
        page = Page[SoldProduct]().take(((r["product_no"], r) for r in found), shapes.read_product)
        if len(found) < PRODUCTS_A_PAGE:
            page.cursor = {"described": began}
        else:
            page.cursor = cursor | {"began": began, "after": max(r["product_no"] for r in found)}
            page.done = 0
        return page

    async def _variants(self, product_no: int | str) -> list[Raw]:
        found = await self.call(Request("GET", f"/products/{product_no}/variants"))
        return list(found["variants"])

    async def unanswered(self, since: date) -> list[Post]:
        """A reply need not mark its question as answered, so replies and comments are sought."""
        posts: list[Post] = []
        for board in (await self.call(Request("GET", "/boards")))["boards"]:
            if board["board_no"] in self._boards:
                articles = await self._articles(board["board_no"], since)
                answered = {shapes.replies_to(a) for a in articles if a.get("deleted") != "T"}
                commented = await self._articles(board["board_no"], since, comment="T")
                answered |= {article["article_no"] for article in commented}
                waiting = (a for a in articles if a["article_no"] not in answered)
                questions = ((a["article_no"], a) for a in waiting if shapes.is_question(a))
                posts += Page[Post]().take(questions, partial(shapes.read_post, board=board)).rows
        return posts

    async def _articles(self, board_no: int, since: date, **more: str) -> list[Raw]:
        query = {"start_date": since, "end_date": now().date(), "limit": ARTICLES_A_PAGE, **more}
        articles: dict[int, Raw] = {}
        offset = 0
        while True:
            request = Request("GET", f"/boards/{board_no}/articles", query | {"offset": offset})
            page = {a["article_no"]: a for a in (await self.call(request))["articles"]}
            if page and page.keys() <= articles.keys():
                raise PlatformError("repeated_page", f"board {board_no}, offset {offset}")
            articles |= page
            if len(page) < ARTICLES_A_PAGE:
                return list(articles.values())
            offset += ARTICLES_A_PAGE

    def answer(self, post: Post, text: str) -> Request:
        board_no, article_no = post.post_id.split("-")
        reply = {
            "reply_article_no": int(article_no),
            "title": (post.title or post.board)[:256],
            "content": "<br>".join(html.escape(text).splitlines()),
            "writer": self.account,
            "member_id": self.account,  # so that it shows under the shop's name
            "client_ip": "127.0.0.1",
            "secret": "F" if post.is_public else "T",
            "reply_status": "C",
        }
        body = {"shop_no": 1, "requests": [reply]}
        return Request("POST", f"/boards/{board_no}/articles", body=body)

    async def next_step(self, change: Change) -> Call | Standing:
        terms = change.claim.terms
        if terms.kind is Kind.ADDRESS_CHANGE:
            found = await self.call(Request("GET", f"/orders/{change.order.order_id}/receivers"))
            return changes.readdress(change, found["receivers"], change.opened)
        code = None
        if terms.kind is Kind.EXCHANGE and changes.is_untouched(item := change.items[0][0]):
            variants = await self._variants(item.product_id)
            alike = (v for v in variants if shapes.option_of(v) == terms.option)
            code = next((variant["variant_code"] for variant in alike), None)
        return changes.next_step(change, code)

    def can_pay(self, change: Change) -> bool:
        """Only the call that opens a cancellation can also cancel the card payment."""
        order, claim = change.order, change.claim
        is_open = claim.terms.kind is Kind.CANCEL and claim.status is not Status.DONE
        untouched = all(changes.is_untouched(item) for item, _ in change.items)
        return is_open and untouched and order.can_pay and not order.sold_at


def _orders(**query: object) -> Request:
    return Request("GET", "/orders", {"embed": "items,receivers,buyer", **query})


def _each_day(first: datetime, last: datetime, *date_types: str) -> list[list[str]]:
    """Newest first, since customers ask about those."""
    days = range((last.date() - first.date()).days + 1)
    return [[kind, str(last.date() - timedelta(days=n))] for n in days for kind in date_types]


def _changed_since(product: Raw, moment: str | None) -> bool:
    if not (moment and (updated := product.get("updated_date"))):
        return True
    return datetime.fromisoformat(updated) > datetime.fromisoformat(moment) - OVERLAP


def _tokens(token: Mapping[str, Any]) -> Tokens:
    """Its times name no zone, so only their difference is used."""
    expires, issued = (datetime.fromisoformat(token[at]) for at in ("expires_at", "issued_at"))
    return Tokens(
        access=token["access_token"],
        refresh=token["refresh_token"],
        expires_at=time.time() + (expires - issued).total_seconds(),
    )
