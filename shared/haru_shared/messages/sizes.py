"""What a product's size chart says to a question."""

from typing import Literal

from haru_shared.message import Message


class Measured(Message):
    """What was last read from a chart, for "M은요?" and "어깨는요?" to build on."""

    measures: list[str] = []
    sizes: list[str] = []


class Cell(Message):
    """All three as the seller wrote them. Goods of one size may have no `size`."""

    size: str
    measure: str
    figure: str


class Comparison(Message):
    """A cell beside a measurement that the customer stated."""

    cell: Cell
    stated: str
    # The cell's figure doubled or halved, when one is all round and the other laid flat.
    all_round: str = ""
    flat: str = ""
    cell_is: Literal["larger", "smaller", "same", "around"]  # around: a range that holds it
    by: str = ""


class Sizing(Message):
    """With no cell, comparison or statement, the description does not say."""

    asks: Literal["measures", "chart", "advice"]
    cells: list[Cell] = []
    comparisons: list[Comparison] = []
    statements: list[str] = []  # on how it fits, or with the figures of goods of one size
    lacking: list[str] = []  # measures and sizes that were asked for and are not in the chart
    measured: Measured = Measured()
