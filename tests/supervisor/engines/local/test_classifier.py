import numpy as np

from haru_services.supervisor.engines.local.text.clauses import split
from haru_services.supervisor.engines.local.topics.classifier import (
    SURE,
    WEIGHTS,
    chances_of,
    likeliest,
)
from training.examples import examples
from training.rows import digest


def test_the_shipped_weights_are_not_stale():
    with WEIGHTS.open("rb") as file, np.load(file) as stored:
        trained_on = stored["digest"].item()

    assert trained_on == digest(), "Sentences or features changed: run `python -m training.train`"


def test_the_shipped_weights_fit_the_training_sentences():
    sample = list(examples("train", 1))[::4]
    alike = {"product": "policy"}  # both go to the same evidence
    read = [(likeliest(chances_of(split(text))), topic) for text, topic in sample]
    right = [alike.get(found, found) == alike.get(topic, topic) for found, topic in read]
    assert sum(right) / len(right) > 0.95


def test_words_that_could_mean_anything_are_at_most_an_open_question():
    chances = chances_of(split("그 부분은 어떻게 처리가"))

    assert {topic for topic, chance in chances.items() if chance >= SURE} <= {"product", "policy"}


def test_no_test_sentence_is_trained_on():
    seen = {text for part in ("train", "calibration") for text, _ in examples(part, 1)}
    assert not seen & {text for text, _ in examples("test", 1)}


def test_the_noise_is_the_same_each_time():
    assert list(examples("calibration", 3)) == list(examples("calibration", 3))
