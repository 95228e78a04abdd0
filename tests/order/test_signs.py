"""A quick search for a sign decides whether slower patterns run, so it must miss none of them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from haru_services.order.options import relative
from haru_services.order.references import counts, dates

GUARDED = [
    (dates, "_SIGN", ["_DATE"]),
    (counts, "_SIGN_OF_ALL", ["_EVERYTHING", "_ALL_AS_ADVERB"]),
    (counts, "_SIGN_OF_PLACE", ["_ORDINAL", "_NUMBERED", "_FIRST", "_LAST"]),
    (counts, "_SIGN_OF_AGE", ["_LATEST", "_EARLIEST"]),
    (
        relative,
        "_SIGN",
        ["_STEP", "_ANY_STEP", "_COMPLAINT", "_SAME", "_OTHER_COLOUR", "_OTHER_SIZE"],
    ),
]


@pytest.mark.parametrize(
    ("sign", "pattern"),
    [
        pytest.param(getattr(module, sign), getattr(module, name), id=name)
        for module, sign, names in GUARDED
        for name in names
    ],
)
@settings(max_examples=80)
@given(st.data())
def test_whatever_a_pattern_matches_holds_its_sign(sign, pattern, data):
    assert sign.search(data.draw(st.from_regex(pattern, fullmatch=True)))
