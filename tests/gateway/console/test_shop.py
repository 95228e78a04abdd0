import html
import io
import re
import zipfile
from uuid import uuid4

import psycopg

from haru_services.action.imports.checking import check_folder
from haru_services.action.imports.shop_file import read_shop
from haru_services.action.setup import DEMO_SHOP, set_up
from haru_services.action.store.numbers import Numbers
from haru_shared.db import postgres
from haru_shared.messages.shop import Shop
from haru_shared.streams import rewinds
from tests.gateway.console.desk import sql, words_of
from tests.support.harness import until

START = {"name": "봄날상점", "trust": "draft", "confirmed": "on"}


class Form:
    """A page's form as a browser would send it, untouched but for `changes`."""

    def __init__(self, desk, page, path):
        self.desk = desk
        action, body = re.search(
            rf'(?s)action="/console/({path}\?[^"]*)"(.*?)</form>', page
        ).groups()
        self.action, self.fields = html.unescape(action), {}
        for tag in re.findall(r"<input[^>]*>", body):
            if "checkbox" not in tag or " checked" in tag:
                value = re.search(r'value="([^"]*)"', tag)
                self.fields[re.search(r'name="([^"]*)"', tag)[1]] = value[1] if value else "on"
        for name, options in re.findall(r'(?s)<select name="([^"]*)"(.*?)</select>', body):
            self.fields[name] = "".join(re.findall(r'value="([^"]*)" selected', options))

    async def send(self, changes):
        return await self.desk.post(self.action, data=self.fields | changes)


async def form_of(desk, path, page=None):
    return Form(desk, (await desk.get(page or path)).text, path)


def stored(haru):
    return Shop.model_validate(sql(haru, "SELECT settings FROM shop")[0][0])


async def test_rules_are_edited_checked_and_kept_from_bad_input(haru, desk, sign_in):
    lead_time = "jsonb_set(settings, '{rules,lead_time}', '{\"transit_days\": [1, 3]}')"
    sql(haru, f"UPDATE shop SET settings = {lead_time}")
    before = stored(haru).rules
    form, colleagues = await form_of(desk, "rules"), await form_of(desk, "rules")

    for changes, cause in [
        ({"change_of_mind.days": "3"}, "3일은 법이 정한 7일보다"),
        ({"not_returnable.categories": "세일 상품"}, "‘세일 상품’ 분류"),
        ({"return_fee.won": "<b>삼천</b>"}, "반품 배송비: ‘<b>삼천</b>’ 대신"),
        ({"defect.months": ""}, "불량·오배송 기간: 숫자를"),
        ({"return_fee_waiver.tier": "왕"}, "‘왕’ 등급은"),
        ({"lead_time.transit_days": "3~1"}, "출고부터 도착까지: 영업일을"),
        ({"lead_time.dispatch_days": ""}, "결제부터 출고까지: 영업일을"),
        ({"lead_time.cutoff": "두 시"}, "마감 시각을"),
    ]:
        refused = await form.send(changes)
        assert (refused.status_code, cause in words_of(refused)) == (400, True), cause
    assert stored(haru).rules == before

    assert (await form.send({"return_fee.won": "4,000원"})).status_code == 303
    fee = before.return_fee.model_copy(update={"won": 4000})
    assert stored(haru).rules == before.model_copy(update={"return_fee": fee})
    assert "규칙은 4,000원인데" in await desk.read("rules")
    assert "처리 규칙 변경" in await desk.read("audit")
    assert "4,000원" in (await haru.say("후드티 반품해 주세요")).text

    stale = await colleagues.send({"exchange_fee.won": "1000"})
    assert (stale.status_code, "다른 담당자가" in words_of(stale)) == (409, True)
    clerk = await sign_in("clerk")
    assert (await (await form_of(clerk, "rules")).send({})).status_code == 403
    assert (await clerk.get("rules/shop.zip")).status_code == 403


async def test_a_lead_time_is_set_and_taken_away(haru, desk):
    typed = {"cutoff": "14:00", "dispatch_days": "0", "transit_days": "1 ~ 2일"}

    await (await form_of(desk, "rules")).send({f"lead_time.{k}": v for k, v in typed.items()})

    rule, form = stored(haru).rules.lead_time, await form_of(desk, "rules")
    assert (rule.cutoff.hour, rule.dispatch_days, rule.transit_days) == (14, (0, 0), (1, 2))
    assert [form.fields[f"lead_time.{name}"] for name in typed] == ["14:00", "0", "1~2"]
    await form.send({f"lead_time.{name}": "" for name in typed})
    assert stored(haru).rules.lead_time is None


async def test_details_are_saved_and_the_downloaded_folder_is_the_same_shop(
    haru, desk, tmp_path, empty_database_url
):
    form = await form_of(desk, "rules/details")
    hours = {"opens": "10:00", "closes": "17:00"}
    assert "늦어야" in words_of(await form.send(hours | {"closes": "09:00"}))
    assert "‘VIP’ 등급은" in words_of(await form.send({"tiers": "일반"}))
    await form.send(hours | {"name": "새 이름", "persona": "다정하게"})
    set_up(haru.database_url, DEMO_SHOP)  # the folder still has the old name
    shop = stored(haru)
    assert (shop.name, shop.hours.closes.hour, shop.persona) == ("새 이름", 17, "다정하게")

    listed = "- 면 100%\n- 손세탁;=권장\n'-' 표시는 없음"
    sql(haru, "UPDATE products SET description = %s, name = '-' || name", listed)
    answer = {"questions": "+1 행사 하나요?", "answer": "- 합니다.\n  - 매주  월요일입니다."}
    assert (await desk.submit("knowledge/answer", **answer)).status_code == 303
    plain, whole = [
        zipfile.ZipFile(io.BytesIO((await desk.get(f"rules/shop.zip?orders={flag}")).content))
        for flag in (0, 1)
    ]
    assert "shop/orders.csv" not in plain.namelist()
    whole.extractall(tmp_path)
    assert check_folder(tmp_path / "shop").errors == []
    assert read_shop(tmp_path / "shop" / "shop.toml") == shop.model_copy(update={"demo": False})
    set_up(empty_database_url, tmp_path / "shop")
    with psycopg.connect(empty_database_url) as copy:
        for table in (
            "policy_documents",
            "products",
            "stock",
            "addresses",
            "orders",
            "order_items",
        ):
            rows = f"SELECT * FROM {table} ORDER BY 1, 2"
            assert copy.execute(rows).fetchall() == sql(haru, rows), table
        taught = "SELECT questions, answer FROM taught_answers"
        assert copy.execute(taught).fetchall() == sql(haru, taught) != []


async def test_leaving_the_demo_takes_all_of_it_away_for_good(haru, desk):
    await haru.say("후드티 반품해 주세요")
    await until(lambda: sql(haru, "SELECT 1 FROM conversations"))
    assert "지금은 데모 쇼핑몰입니다" in await desk.read("claims")
    unconfirmed = await desk.submit("guide/start", name="봄날상점", trust="draft")
    assert unconfirmed.status_code == 400 and sql(haru, "SELECT 1 FROM claims")

    sql(haru, """UPDATE shop SET settings = settings || '{"platforms": ["cafe24"]}'""")
    assert "판매처가 연결되어" in words_of(await desk.submit("guide/start", **START))
    assert sql(haru, "SELECT 1 FROM claims") and sql(haru, "SELECT 1 FROM turns")
    sql(haru, "UPDATE shop SET settings = settings - 'platforms'")

    assert (await desk.submit("guide/start", **START)).status_code == 303
    for folder in (None, DEMO_SHOP):  # as `haru up` and Compose start again
        set_up(haru.database_url, folder)

    shop = stored(haru)
    assert (shop.name, shop.today, set(shop.trust.values())) == ("봄날상점", None, {"draft"})
    for table in ("claims", "orders", "customers", "products", "policy_documents", "turns"):
        assert sql(haru, f"SELECT 1 FROM {table}") == [], table
    redis, engine = haru.workers[0].worker.redis, postgres.connect(haru.database_url)
    await Numbers(engine, redis).compare()
    await engine.dispose()
    assert not await redis.exists(rewinds.KEY, "haru:memory:C001")
    assert "5단계 남았습니다" in await desk.read("guide")

    async def cites_nothing():  # each worker takes up new settings by its own clock
        return not (await haru.say("반품 기간이 어떻게 돼요?", conversation=uuid4().hex)).citations

    await until(cites_nothing)

    again = await desk.submit("guide/start", **START | {"name": "다른 가게"})
    assert (again.status_code, stored(haru).name) == (409, "봄날상점")
    await desk.submit("guide/close")
    assert "시작하기" not in await desk.read("claims")


async def test_a_shop_that_only_sets_today_is_not_wiped(haru, desk):
    await haru.say("후드티 반품해 주세요")
    await until(lambda: sql(haru, "SELECT 1 FROM conversations"))
    sql(haru, """UPDATE shop SET settings = settings || '{"demo": false}'""")

    assert "데모" not in await desk.read("guide")
    assert (await desk.submit("guide/start", **START)).status_code == 409
    assert sql(haru, "SELECT 1 FROM claims") and sql(haru, "SELECT 1 FROM turns")


async def test_the_widget_opens_to_the_sites_that_are_typed_in(haru, url, desk):
    await desk.submit("guide/start", **START)
    form = await form_of(desk, "guide/widget", "guide")
    assert (await desk.get(f"{url}/widget/haru.js")).status_code == 404
    assert "읽을 수 없습니다" in words_of(await form.send({"sites": "ftp://shop.example"}))

    await form.send({"sites": "Shop.example/main.html"})

    async def status_for(origin):
        headers = {"origin": origin, "x-haru-visitor": "0" * 32}
        return (await desk.get(f"{url}/widget/messages", headers=headers)).status_code

    async def is_open():
        return await status_for("https://shop.example") == 200

    await until(is_open)
    assert await status_for("https://other.example") == 403


async def test_the_trial_chat_finds_its_customer_by_name_or_mobile_number(haru, desk):
    async def chat_as(words):
        return words_of(await desk.get("chat", params={"customer": words}, follow_redirects=True))

    await desk.submit("guide/start", **START)
    assert "아직 고객이 없습니다" in await chat_as("")
    people = "이름,휴대폰\n김서연,010-2345-6789\n김서연,010-3456-7890\n박지훈,010-4567-8901\n"
    upload = {"files": {"file": ("고객.csv", people.encode())}, "kind": "customers"}
    preview = await desk.submit("imports", **upload)
    await desk.submit(
        "imports", apply=re.search(r'"apply" value="(\w+)"', preview.text)[1], **upload
    )

    assert "실제 고객 박지훈의" in await chat_as("박지훈")
    assert "실제 고객 김서연의" in await chat_as("010 3456 7890")
    assert "어느 고객인지 골라 주세요" in await chat_as("김서연")
    assert "그런 고객이 없습니다" in await chat_as("이도윤")
