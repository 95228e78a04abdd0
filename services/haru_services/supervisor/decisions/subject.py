"""Which goods a question is about."""

from datetime import timedelta

from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.orders import Match, Product, ProductFit, Target
from haru_shared.messages.topics import CHANGES

RECENT = timedelta(days=60)
ABOUT_THE_SAME_TIME = timedelta(days=14)


def spoken_of(match: Match, scene: Scene) -> list[Product]:
    """The goods that the words name, else those under discussion, else the customer's own."""
    if products := pointed_at(match, scene):
        return products
    own = recently_bought(match, scene)
    return own if len(own) == 1 and not match.unsold else []


def pointed_at(match: Match, scene: Scene) -> list[Product]:
    """The goods that the words name, else the conversation's or the page's."""
    named = [i for target in match.targets for i in _meant(target, match, scene)]
    on_the_page = [i for i in named if i in scene.focus.products]
    if scene.focus.source == "product_page" and on_the_page and len(named) > len(match.targets):
        named = on_the_page  # the other goods are only spoken of in general
    return _products(named or _narrowed(scene.focus.products, match), scene)


def recently_bought(match: Match, scene: Scene) -> list[Product]:
    items = scene.items(match.dated_or_numbered or [])
    if not items and (live := scene.live_items) and scene.today - live[0].ordered_on <= RECENT:
        within = timedelta(0) if match.latest else ABOUT_THE_SAME_TIME
        items = [item for item in live if live[0].ordered_on - item.ordered_on <= within]
    return _products(_narrowed([item.product_id for item in items], match), scene)


def chosen(task: Task, match: Match, products: list[Product]) -> list[Product]:
    """Of those that we listed, the one that the answer picks: "브이넥이요", "두 번째 거"."""
    if not task.answering or len(products) < 2:
        return products
    if match.position is not None and -len(products) <= match.position < len(products):
        return [products[match.position]]
    answer = task.need.span.casefold().replace(" ", "")

    def likeness(product: Product) -> tuple[bool, int, int]:
        words = product.name.casefold().split()
        # "패드쪽이요" of a 침대패드, and "논슬립으로요" of a 논슬립형.
        pieces = sum(word[-2:] in answer or word[:2] in answer for word in words)
        return "".join(words) in answer, sum(word in answer for word in words), pieces

    best = max(map(likeness, products))
    return [product for product in products if likeness(product) == best]


def without_passing_mentions(task: Task, match: Match, scene: Scene) -> Match:
    """On a dress's page, "벨트도 같이 와요?" is about the dress, though belts are sold too."""
    if not scene.focus.products or task.need.topic in CHANGES or task.answering:
        return match
    return match.model_copy(update={"targets": [t for t in match.targets if not t.in_passing]})


def _meant(target: Target, match: Match, scene: Scene) -> list[str]:
    """Of several products by that name: the one under discussion, or else the customer's own."""
    discussed = [i for i in target.product_ids if i in scene.focus.products]
    own = [item.product_id for item in scene.items(target.items)]
    if match.browses:
        discussed, own = [], []
    return _narrowed(discussed or own or target.product_ids, match)


def _narrowed(product_ids: list[str], match: Match) -> list[str]:
    """Those that come in the option asked about, if any does."""
    having = [i for i in product_ids if match.product_fits.get(i, ProductFit()).options]
    return having or product_ids


def _products(product_ids: list[str], scene: Scene) -> list[Product]:
    known = scene.report.products
    return [known[i] for i in dict.fromkeys(product_ids) if i in known]
