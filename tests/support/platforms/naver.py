"""Naver's Commerce API, as its reference describes it."""

import base64
import itertools
import time
from datetime import datetime, timedelta

import bcrypt
from aiohttp import web

from tests.support.platforms.stand_in import StandIn, now

FIELDS = {"client_id": "app1", "client_secret": "$2a$04$SaltOfTheStandInStore."}
SELLER = "/v1/pay-order/seller"
ADD_ON = "추가구성상품"


def product_order(order_id, status="PAYED", number=1, buyer="77", quantity=1, at=None, **more):
    at = (at or now()).isoformat(timespec="milliseconds")
    return {
        "changed": at,
        "order": {
            "orderId": order_id,
            "orderDate": at,
            "ordererId": "sky1****",
            "ordererNo": buyer,
            "ordererName": "김하늘",
            "ordererTel": "010-2345-6789",
        },
        "productOrder": {
            "productOrderId": f"{order_id}{number}",
            "productOrderStatus": status,
            "productId": "8812",
            "productClass": "조합형옵션상품",
            "productName": "캔버스 가방",
            "productOption": "색상: 베이지",
            **dict.fromkeys(("quantity", "initialQuantity", "remainQuantity"), quantity),
            **dict.fromkeys(("totalPaymentAmount", "remainPaymentAmount"), 25_000 * quantity),
            "packageNumber": order_id,
            "deliveryFeeAmount": 3000,
            "shippingAddress": {"baseAddress": "서울 종로구 봄날로 3", "detailedAddress": "201호"},
        }
        | more,
        "delivery": {"deliveredDate": at} if status == "DELIVERED" else None,
    }


class Naver(StandIn):
    def __init__(self):
        super().__init__()
        self.infos, self.by_order, self.paid_out, self.page_size = {}, {}, [], 300
        self.posts, self.answers = {"inquiries": [], "qnas": []}, []
        self.numbers = itertools.count(1)
        options = [{"optionName1": name, "stockQuantity": 5} for name in ("베이지", "네이비")]
        self.options = {"optionCombinations": options}

    def add(self, *infos):
        for info in infos:
            self.infos[key := info["productOrder"]["productOrderId"]] = info
            self.by_order.setdefault(info["order"]["orderId"], []).append(key)

    def change(self, product_order_id, **fields):
        info = self.infos[product_order_id]
        info["productOrder"] |= fields
        info["changed"] = now().isoformat(timespec="milliseconds")

    def deliver(self, product_order_id):
        """Without a change in the feed, which has no type for a delivery."""
        info = self.infos[product_order_id]
        info["productOrder"]["productOrderStatus"] = "DELIVERED"
        info["delivery"] = {"deliveredDate": now().isoformat(timespec="milliseconds")}

    def ask(self, text, order_id=None):
        number, at = next(self.numbers), now().isoformat()
        if order_id:
            post = {"inquiryNo": number, "title": "", "inquiryContent": text, "orderId": order_id}
            self.posts["inquiries"].append(post | {"inquiryRegistrationDateTime": at})
        else:
            post = {"questionId": number, "question": text, "productId": 8812, "createDate": at}
            self.posts["qnas"].append(post | {"maskedWriterId": "sky1****"})
        return number

    def answers_to(self, number):
        return [text for answered, text in self.answers if answered == number]

    def error(self, status):
        code = {401: "GW.AUTHN", 403: "GW.IP_NOT_ALLOWED", 429: "GW.RATE_LIMIT"}.get(status, "9999")
        return web.json_response({"code": code, "message": "오류"}, status=status)

    def routes(self):
        return [
            web.post("/v1/oauth2/token", self._token),
            web.get(f"{SELLER}/product-orders/last-changed-statuses", self._changes),
            web.post(f"{SELLER}/product-orders/query", self._query),
            web.get(f"{SELLER}/orders/{{id}}/product-order-ids", self._ids),
            web.post(f"{SELLER}/product-orders/{{id}}/claim/{{kind}}/{{step}}", self._claim),
            web.post("/v1/products/search", self._search),
            web.get("/v2/products/channel-products/8812", self._product),
            web.get("/v1/{any:pay-user|contents}/{board}", self._posts),
            web.post("/v1/pay-merchant/inquiries/{no}/answer", self._answer),
            web.put("/v1/contents/qnas/{no}", self._answer),
        ]

    async def _token(self, request):
        self.token_form = form = dict(await request.post())
        password = f"{FIELDS['client_id']}_{form['timestamp']}".encode()
        signed = base64.b64encode(bcrypt.hashpw(password, FIELDS["client_secret"].encode()))
        wanted = {"client_id": FIELDS["client_id"], "client_secret_sign": signed.decode()}
        wanted |= {"grant_type": "client_credentials", "type": "SELF"}
        if not wanted.items() <= form.items() or time.time() - int(form["timestamp"]) / 1000 > 300:
            return self.error(400)
        self.tokens.add(token := f"access-token-{next(self.numbers)}")
        body = {"access_token": token, "expires_in": 10_800, "token_type": "Bearer"}
        return web.json_response(body)

    def changed_between(self, first, last):
        stamps = ((info["changed"], key) for key, info in self.infos.items())
        return sorted(each for each in stamps if first <= each[0] <= last)

    async def _changes(self, request):
        first, last = request.query["lastChangedFrom"], request.query["lastChangedTo"]
        if datetime.fromisoformat(last) - datetime.fromisoformat(first) > timedelta(hours=24):
            return self.error(400)
        start = first, request.query.get("moreSequence", "")
        found = [each for each in self.changed_between(first, last) if each >= start]
        data = {"lastChangeStatuses": [{"productOrderId": k} for _, k in found[: self.page_size]]}
        for at, key in found[self.page_size :][:1]:
            data["more"] = {"moreFrom": at, "moreSequence": key}
        return web.json_response({"traceId": "t"} | ({"data": data} if found else {}))

    async def _query(self, request):
        body = await request.json()
        assert 0 < len(body["productOrderIds"]) <= 300 and body["quantityClaimCompatibility"]
        return web.json_response({"data": [self.infos[key] for key in body["productOrderIds"]]})

    async def _ids(self, request):
        ids = self.by_order.get(request.match_info["id"])
        return web.json_response({"data": ids}) if ids else self.error(400)

    async def _claim(self, request):
        key, kind, step = (request.match_info[name] for name in ("id", "kind", "step"))
        body = await request.json() if request.body_exists else {}
        held = self.infos[key]["productOrder"]
        before = held["productOrderStatus"], held.get("claimStatus", "").endswith("REQUEST")
        is_ready = before == ("PAYED" if kind == "cancel" else "DELIVERED", step != "request")
        if not is_ready or (step == "request" and self._has_live_add_ons(key)):
            failure = {"productOrderId": key, "code": "104442", "message": "상태 확인 필요"}
            return web.json_response({"data": {"failProductOrderInfos": [failure]}})
        if step == "request":
            assert body[f"{kind}Reason"] and (kind == "cancel" or body["collectDeliveryMethod"])
            held["asked"] = body.get(f"{kind}Quantity", held["remainQuantity"])
        status = {"request": "REQUEST", "reject": "REJECT"}.get(step)
        if step == "approve" or (kind, step) == ("cancel", "request"):
            status, left = "DONE", held["remainQuantity"] - held.get("asked", held["quantity"])
            self.paid_out.append(key)
            held |= {"remainQuantity": left, "remainPaymentAmount": 25_000 * left}
            if not left:
                held["productOrderStatus"] = "CANCELED" if kind == "cancel" else "RETURNED"
        self.change(key, claimType=kind.upper(), claimStatus=f"{kind.upper()}_{status}")
        return web.json_response({"data": {"successProductOrderIds": [key]}})

    def _has_live_add_ons(self, key):
        """A rule that is reported second-hand; the reference is silent."""
        main, order_id = self.infos[key]["productOrder"], self.infos[key]["order"]["orderId"]
        return main["productClass"] != ADD_ON and any(
            (each["productClass"], each["productId"]) == (ADD_ON, main["productId"])
            and each["remainQuantity"]
            and not each.get("claimStatus", "").endswith("REQUEST")
            for each in (self.infos[other]["productOrder"] for other in self.by_order[order_id])
        )

    async def _search(self, _request):
        listed = {"channelProductNo": 8812, "name": "캔버스 가방", "statusType": "SALE"}
        listed |= {"salePrice": 30_000, "discountedPrice": 25_000, "wholeCategoryName": "잡화>가방"}
        return web.json_response({"contents": [{"channelProducts": [listed]}], "totalPages": 1})

    async def _product(self, _request):
        origin = {"detailContent": "<p>소재는 면 100%입니다.</p>", "stockQuantity": 10}
        origin["detailAttribute"] = {"optionInfo": self.options}
        return web.json_response({"originProduct": origin})

    async def _posts(self, request):
        board, query = request.match_info["board"], request.query
        assert query["startSearchDate" if board == "inquiries" else "fromDate"]
        answered = {number for number, _ in self.answers}
        found = [p for p in self.posts[board] if next(iter(p.values())) not in answered]
        size, page = int(query["size"]), int(query["page"])
        rows = {
            "content" if board == "inquiries" else "contents": found[(page - 1) * size :][:size]
        }
        return web.json_response(rows | {"totalPages": -(-len(found) // size)})

    async def _answer(self, request):
        field = "commentContent" if request.method == "PUT" else "answerComment"
        self.answers.append((int(request.match_info["no"]), (await request.json())[field]))
        return web.Response(status=204) if request.method == "PUT" else web.json_response({})
