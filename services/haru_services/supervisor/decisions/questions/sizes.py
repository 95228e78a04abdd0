"""Figures from a size chart. Haru compares them, and recommends no size."""

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions.questions import evidence
from haru_services.supervisor.decisions.questions.products import (
    search_or_options,
    which_product,
    without_a_subject,
)
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.decisions.subject import chosen, spoken_of
from haru_services.supervisor.reply.offers import offer_ticket
from haru_services.supervisor.state.agenda import Fact, Step, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.documents.lines import ends_sentence
from haru_shared.messages.orders import Match, Product
from haru_shared.messages.sizes import Cell, Comparison, Sizing
from haru_shared.messages.topics import Topic

MOST_SIZES = 10

_COMPARED = {
    "larger": S.MEASURES_MORE,
    "smaller": S.MEASURES_LESS,
    "same": S.MEASURES_THE_SAME,
    "around": S.MEASURES_AROUND,
}


def decide_size(task: Task, match: Match, scene: Scene) -> list[Step]:
    """Nothing unless it is a question of size, whichever topic the engine gave it."""
    products = chosen(task, match, spoken_of(match, scene))
    sizings = [
        (product, fit.sizing)
        for product in products
        if (fit := match.product_fits.get(product.product_id)) and fit.sizing
    ]
    for_staff = task.need.topic in (Topic.STAFF_REQUEST, Topic.PROBLEM)
    # The answer to "어떤 상품이요?" is taken up as a question about goods.
    asked = task.model_copy(update={"need": task.need.model_copy(update={"topic": Topic.PRODUCT})})
    if not sizings:
        if "size" not in match.asks or for_staff:
            return []
        return (
            [which_product(asked, products)] if products else without_a_subject(asked, match, scene)
        )
    if all(sizing == sizings[0][1] for _, sizing in sizings):
        sizings = sizings[:1]  # one product in several colours
    told = [fact for product, sizing in sizings for fact in _tell(task, product, sizing)]
    if not told and (for_staff or sizings[0][1].asks == "chart"):
        return []
    scene.attend_to_products([product.product_id for product in products])
    if len(sizings) > max(len(match.targets), 1):
        return [which_product(asked, products)]
    if not told:
        return [search_or_options(asked, match, scene, products)]
    scene.measured = sizings[0][1].measured
    if sizings[0][1].asks == "advice" and scene.has_taught and not scene.mode.one_route:
        update = {"sources": ["taught"], "otherwise": [], "suggests": False}
        return [evidence.search(task, scene, products).model_copy(update=update), *told]
    return [*told]


def _tell(task: Task, product: Product, sizing: Sizing) -> list[Fact]:
    """Nothing if the description does not say."""
    facts = [
        say(S.DESCRIBED if ends_sentence(text) else S.DESCRIBED_AS, item=product.name, text=text)
        for text in sizing.statements[:1]
    ]
    facts += [say(S.DESCRIPTION, text=text).useful() for text in sizing.statements[1:]]
    if sizing.cells:
        facts.insert(0, say(S.MEASURES, item=product.name, figures=_figures(sizing.cells)))
    for at, comparison in enumerate(sizing.comparisons):
        facts.append(_compared(comparison, "" if at else product.name))
    if facts and sizing.lacking:
        facts += [say(S.NOT_MEASURED, measures=sizing.lacking), offer_ticket(task)]
    elif sizing.asks == "advice" and sizing.cells:
        facts += [say(S.COMPARE_TO_CHOOSE), offer_ticket(task)]
    return facts


def _figures(cells: list[Cell]) -> str:
    by_size: dict[str, list[tuple[str, str]]] = {}
    for cell in cells:
        by_size.setdefault(cell.size, []).append((cell.measure, cell.figure))
    return nouns.several([nouns.size_row(*row) for row in by_size.items()], MOST_SIZES, " / ")


def _compared(comparison: Comparison, name: str) -> Fact:
    cell = comparison.cell
    return say(
        _COMPARED[comparison.cell_is],
        measure=nouns.measure_of(name, cell.size, cell.measure),
        figure=nouns.figure(cell.figure, comparison.all_round, comparison.flat),
        stated=comparison.stated,
        by=comparison.by,
    )
