"""Cafe24's Admin API, as its reference describes it."""

import base64
import itertools
from datetime import date, timedelta

from aiohttp import web

from tests.support.platforms.stand_in import StandIn, now

FIELDS = {"mall_id": "bomnal", "client_id": "app-1", "client_secret": "s3cretOfTheApp"}
FIELDS |= {"boards": "6, 9"}
OPENED = {"cancellation": "C10", "return": "R10", "exchange": "E10"}
SHIRT = {"product_no": 12, "product_code": "P000000M", "product_name": "린넨 셔츠"}


def order(order_id, *statuses, member="sky1", total=None, quantity=1, days_ago=0, **more):
    at = (now() - timedelta(days=days_ago)).isoformat(timespec="seconds")
    statuses = statuses or ("N20",)
    paid = 39_000 * quantity * len(statuses) + 3000 if total is None else total
    return {
        "order_id": order_id,
        "currency": "KRW",
        "member_id": member,
        "order_date": at,
        "paid": "T",
        "order_place_id": "cafe24",
        "payment_method": ["card"],
        "initial_order_amount": {"payment_amount": f"{paid}.00", "shipping_fee": "3000.00"},
        "buyer": {"name": "김하늘", "cellphone": "010-2345-6789"},
        "receivers": [
            {"zipcode": "03000", "address1": "서울 종로구 봄날로 3", "address2": "201호"}
        ],
        "items": [
            SHIRT
            | {
                "item_no": number,
                "order_item_code": f"{order_id}-0{number}",
                "option_value": "색상=화이트, 사이즈=M",
                "product_price": "39000.00",
                "payment_amount": None,
                "quantity": quantity,
                "order_status": status,
                "delivered_date": at if status == "N40" else None,
                "original_item_no": [],
            }
            for number, status in enumerate(statuses, 1)
        ],
    } | more


def variant(code, colour, size, quantity):
    options = [{"name": "색상", "value": colour}, {"name": "사이즈", "value": size}]
    counted = {"use_inventory": "T", "quantity": quantity, "selling": "T", "display": "T"}
    return {"variant_code": code, "options": options, "additional_amount": "0.00"} | counted


class Cafe24(StandIn):
    def __init__(self):
        super().__init__()
        self.orders, self.articles, self.numbers = {}, {6: [], 9: []}, itertools.count(1)
        self.grants, self.refreshes, self.reuses, self.paid_out = set(), 0, 0, []
        variants = [
            variant("P000000M000A", "화이트", "M", 7),
            variant("P000000M000B", "블루", "L", 4),
        ]
        on_sale = {"price": "39000.00", "selling": "T", "display": "T"}
        self.products = [SHIRT | on_sale | {"variants": variants}]

    def add(self, *orders):
        self.orders |= {each["order_id"]: each for each in orders}

    def ask(self, text, board=6, **more):
        """It is its own parent, as in the reference's example."""
        number = next(self.numbers)
        article = {"article_no": number, "parent_article_no": number, "title": ""}
        article |= {"content": f"<p>{text}</p>", "created_date": now().isoformat(), "secret": "F"}
        self.articles[board].append(article | {"reply_status": "N", "product_no": 12} | more)
        return number

    def answers_to(self, number):
        every = itertools.chain(*self.articles.values())
        return [a["content"] for a in every if a["parent_article_no"] == number != a["article_no"]]

    def error(self, status):
        body = {"error": {"code": status, "message": "Invalid request", "more_info": {}}}
        return web.json_response(body, status=status)

    def routes(self):
        admin, claim = "/api/v2/admin", "{kind:cancellation|return|exchange}"
        return [
            web.get("/api/v2/oauth/authorize", self._authorize),
            web.post("/api/v2/oauth/token", self._token),
            web.post("/api/v2/oauth/revoke", self._revoke),
            web.get(f"{admin}/orders", self._orders),
            web.get(f"{admin}/orders/{{id}}", self._order),
            web.route("*", f"{admin}/orders/{{id}}/receivers", self._receivers),
            web.post(f"{admin}/orders/{{id}}/{claim}", self._open),
            web.put(f"{admin}/orders/{{id}}/{claim}/{{code}}", self._update),
            web.get(f"{admin}/products", self._products),
            web.get(f"{admin}/products/12", self._product),
            web.get(f"{admin}/products/12/variants", self._variants),
            web.get(f"{admin}/boards", self._boards),
            web.get(f"{admin}/boards/{{no}}/articles", self._articles),
            web.post(f"{admin}/boards/{{no}}/articles", self._reply),
        ]

    async def _authorize(self, request):
        query = request.query
        assert query["response_type"] == "code" and "mall.write_order" in query["scope"].split(",")
        self.grants.add(code := f"code-{next(self.numbers)}")
        raise web.HTTPFound(f"{query['redirect_uri']}?code={code}&state={query['state']}")

    async def _token(self, request):
        form = await request.post()
        pair = base64.b64encode(f"{FIELDS['client_id']}:{FIELDS['client_secret']}".encode())
        if request.headers.get("Authorization") != f"Basic {pair.decode()}":
            return web.json_response({"error": "invalid_client"}, status=401)
        is_code = form["grant_type"] == "authorization_code"
        assert not is_code or form["redirect_uri"]
        if (grant := form["code" if is_code else "refresh_token"]) not in self.grants:
            self.reuses += 1
            return web.json_response({"error": "invalid_grant"}, status=400)
        self.refreshes += not is_code
        access, refresh = (f"{kind}-token-{next(self.numbers)}" for kind in ("access", "refresh"))
        self.grants ^= {grant, refresh}
        self.tokens.add(access)
        issued = now().replace(tzinfo=None)
        return web.json_response(
            {
                "access_token": access,
                "refresh_token": refresh,
                "issued_at": issued.isoformat(timespec="milliseconds"),
                "expires_at": (issued + timedelta(hours=2)).isoformat(timespec="milliseconds"),
                "token_type": "Bearer",
            }
        )

    async def _revoke(self, request):
        self.grants.discard((await request.post())["token"])
        return web.Response()

    def placed(self, first, last):
        return [o for o in self.orders.values() if first <= o["order_date"][:10] <= last]

    async def _orders(self, request):
        query = request.query
        first, last = query["start_date"], query["end_date"]
        limit, offset = int(query.get("limit", 10)), int(query.get("offset", 0))
        days = (date.fromisoformat(last) - date.fromisoformat(first)).days
        if days > 89 or limit > 1000 or offset > 15_000:
            return self.error(422)
        if (date_type := query.get("date_type", "order_date")) == "order_date":
            found = self.placed(first, last)
        else:
            found = [o for o in self.orders.values() if first <= o.get(date_type, "")[:10] <= last]
        found = [o for o in found if query.get("member_id", o["member_id"]) == o["member_id"]]
        return web.json_response({"orders": found[offset : offset + limit]})

    async def _order(self, request):
        found = self.orders.get(request.match_info["id"])
        return web.json_response({"order": found}) if found else self.error(404)

    async def _receivers(self, request):
        receivers = self.orders[request.match_info["id"]]["receivers"]
        if request.method == "PUT":
            receivers[0] |= (await request.json())["requests"][0]
        return web.json_response({"receivers": receivers})

    async def _open(self, request):
        body, kind = (await request.json())["request"], request.match_info["kind"]
        items = self.orders[request.match_info["id"]]["items"]
        assert kind != "exchange" or body["same_product"] == "T"
        code = f"{OPENED[kind][0]}-{next(self.numbers)}"
        for part in body["items"]:
            [item] = [i for i in items if i["order_item_code"] == part["order_item_code"]]
            if item["order_status"] not in (("N20", "C00") if kind == "cancellation" else ("N40",)):
                return self.error(422)
            if part["quantity"] < item["quantity"]:
                item["quantity"] -= part["quantity"]
                item = self._copy(items, item, quantity=part["quantity"])
            if kind == "exchange":
                assert part["exchange_variant_code"] == "P000000M000B"
                self._copy(items, item, order_status="N01", option_value="색상=블루, 사이즈=L")
            status = "C40" if body["status"] == "canceled" else OPENED[kind]
            before = {"order_status_before_cs": item["order_status"]}
            item |= before | {"order_status": status, "claim_code": code}
        if body.get("payment_gateway_cancel") == "T":
            self.paid_out.append(request.match_info["id"])
        return web.json_response({kind: {"claim_code": code}}, status=201)

    def _copy(self, items, item, **changes):
        number = len(items) + 1
        ids = {"item_no": number, "order_item_code": f"{item['order_item_code'][:-1]}{number}"}
        items.append(item | ids | {"original_item_no": [item["item_no"]]} | changes)
        return items[-1]

    async def _update(self, request):
        body = (await request.json())["request"]
        for item in self.orders[request.match_info["id"]]["items"]:
            if item.get("claim_code") != request.match_info["code"]:
                continue
            if body.get("undone") == "T":
                item |= {"order_status": item["order_status_before_cs"], "claim_code": None}
            elif body["pickup_completed"] == "T":
                item["order_status"] = f"{item['order_status'][0]}31"
        return web.json_response({request.match_info["kind"]: {}})

    async def _products(self, request):
        after = int(request.query.get("since_product_no", 0))
        found = [p for p in self.products if p["product_no"] > after]
        embedded = [p | {"variants": p["variants"][:100]} for p in found]
        return web.json_response({"products": embedded})

    async def _product(self, _request):
        described = self.products[0] | {"description": "<p>소재는 린넨 100%입니다.</p>"}
        return web.json_response({"product": described})

    async def _variants(self, _request):
        return web.json_response({"variants": self.products[0]["variants"]})

    async def _boards(self, _request):
        boards = [(4, 5, "상품 사용후기"), (6, 5, "상품 Q&A"), (9, 7, "1:1 맞춤상담")]
        fields = ("board_no", "board_type", "board_name")
        return web.json_response({"boards": [dict(zip(fields, b, strict=True)) for b in boards]})

    async def _articles(self, request):
        query = request.query
        limit, offset = int(query.get("limit", 10)), int(query.get("offset", 0))
        found = self.articles[int(request.match_info["no"])]
        found = [a for a in found if query.get("comment") != "T" or a.get("commented")]
        page = found[offset : offset + limit]
        return web.json_response({"articles": page}) if limit <= 100 else self.error(422)

    async def _reply(self, request):
        """The question itself is left unmarked, which the reference does not rule out."""
        [reply] = (await request.json())["requests"]
        assert all(reply[field] for field in ("writer", "title", "content", "client_ip"))
        ids = {"article_no": next(self.numbers), "parent_article_no": reply["reply_article_no"]}
        self.articles[int(request.match_info["no"])].append(reply | ids)
        return web.json_response({"articles": [ids]}, status=201)
