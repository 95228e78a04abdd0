"""Every table that is keyed by topic covers every topic."""

from pathlib import Path

import pytest

import training
from haru_prompts.replies.situations import Situation as S
from haru_prompts.topics import TOPICS
from haru_services.supervisor.decisions import DECIDERS
from haru_shared.messages.commands import OpenTicket
from haru_shared.messages.orders import Stage
from haru_shared.messages.plan import Act
from haru_shared.messages.topics import ANSWERS, CHANGES, FOR_STAFF, Topic
from tests.supervisor.decisions.scenes import commands, item, said, steps_for, task


def test_every_topic_has_a_decider_and_korean_words():
    assert set(DECIDERS) == set(TOPICS) == set(Topic)


def test_every_topic_that_the_grammar_does_not_find_has_training_sentences():
    taught = {path.stem for path in (Path(training.__file__).parent / "sentences").glob("*.txt")}

    assert set(Topic) - CHANGES - ANSWERS - {Topic.UNCLEAR, Topic.FOREIGN} <= taught <= set(Topic)


@pytest.mark.parametrize("topic", sorted(FOR_STAFF))
def test_a_topic_for_staff_opens_a_ticket_of_its_category(topic):
    [ticket] = commands(steps_for(task(topic), [item()]))

    assert ticket.category == topic.traits.ticket


@pytest.mark.parametrize("topic", sorted(set(Topic) - {Topic.REMARK}))
def test_only_a_remark_is_merely_noted(topic):
    steps = steps_for(task(topic), [item()])

    assert steps
    assert S.NOTED not in said(steps)


@pytest.mark.parametrize("topic", list(Topic))
@pytest.mark.parametrize("stage", [Stage.PAID, Stage.DELIVERED])
def test_no_question_changes_an_order(topic, stage):
    steps = steps_for(task(topic, Act.QUESTION), [item(stage)])

    assert all(isinstance(command, OpenTicket) for command in commands(steps))
