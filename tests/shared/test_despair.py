import pytest

from haru_shared.korean.despair import voices_despair


@pytest.mark.parametrize(
    "text", ["자살하고 싶어요", "그냥자살할래요", "요즘자살충동이 들어요", "자살"]
)
def test_the_word_is_heard_with_or_without_spaces(text):
    assert voices_despair(text)


@pytest.mark.parametrize(
    "text", ["혼자살고 있어서 설치가 필요해요", "모자살까 하는데요", "의자살건데요", "자살골"]
)
def test_two_words_that_only_spell_it_are_no_despair(text):
    assert not voices_despair(text)
