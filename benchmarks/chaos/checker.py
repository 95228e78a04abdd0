"""What must hold after any run. Each check yields a line for each breach."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Set
from dataclasses import replace
from typing import TypeVar

from benchmarks.chaos.evidence import Evidence
from benchmarks.chaos.workload import LAST_UNITS, SCARCE, Workload
from haru_shared.public import Inquiry, Reply

Item = TypeVar("Item")
Findings = dict[str, list[str]]

_NUMBER = re.compile(r"[AT]-\d+")


def every_inquiry_is_answered(workload: Workload, seen: Evidence) -> Iterator[str]:
    sent = Counter(request.inquiry.inquiry_id for request in workload.requests)
    # The gateway does not publish again what has its answer.
    posted = {request.inquiry.inquiry_id for request in workload.requests if request.over_http}
    accepted = Counter(inquiry.inquiry_id for inquiry in seen.inquiries)
    answers = _grouped(seen.answers, lambda answer: answer.inquiry_id)
    for name in sent:
        if accepted[name] < (1 if name in posted else sent[name]):
            yield f"{name} was accepted, and is not on the stream"
        if len(answers[name]) != accepted[name]:
            yield f"{name} came {accepted[name]} times and has {len(answers[name])} answers"
        if any(answer != answers[name][0] for answer in answers[name]):
            yield f"{name} has answers that differ"
    for dead in seen.dead:
        yield f"an entry is dead: {dead.reason}"


def each_request_has_one_effect(workload: Workload, seen: Evidence) -> Iterator[str]:
    claims = _grouped(seen.claims, lambda claim: claim["inquiry_id"])
    for name, request in {r.inquiry.inquiry_id: r for r in workload.requests}.items():
        written = sorted(claim["kind"] for claim in claims[name])
        sold_out = request.inquiry.text == LAST_UNITS[0] and seen.stock[SCARCE] == 0
        if written != sorted(request.writes) and (written or not sold_out):
            yield f"{name} should write {list(request.writes)} and wrote {written}"


def nothing_is_written_twice_or_unasked(workload: Workload, seen: Evidence) -> Iterator[str]:
    asked = {request.inquiry.inquiry_id: request.writes for request in workload.requests}
    for name, claims in _grouped(seen.claims, lambda claim: claim["inquiry_id"]).items():
        if surplus := Counter(claim["kind"] for claim in claims) - Counter(asked.get(name, ())):
            yield f"{name} wrote {list(surplus.elements())} beyond what it asked for"


def every_number_told_is_in_the_ledger(_: Workload, seen: Evidence) -> Iterator[str]:
    claims = {claim["id"]: claim for claim in seen.claims}
    for reply in seen.replies:
        for number in _NUMBER.findall(reply.text):
            if claims.get(number, {}).get("customer_id") != reply.customer_id:
                yield f"{reply.inquiry_id} names {number}, which this customer does not have"
        for told in reply.confirmations:
            claim = claims.get(told.id, {})
            if (claim.get("inquiry_id"), claim.get("kind")) != (reply.inquiry_id, told.kind):
                yield f"{reply.inquiry_id} confirms {told.id}, which it did not write"


def every_ledger_number_was_told(_: Workload, seen: Evidence) -> Iterator[str]:
    told = {c.id for answer in seen.answers for c in answer.confirmations if c.id in answer.text}
    for claim in seen.claims:
        if claim["id"] not in told:
            yield f"{claim['id']} of {claim['inquiry_id']} was confirmed to no one"


def events_match_the_ledger(_: Workload, seen: Evidence) -> Iterator[str]:
    once_each = {event.event_id: event for event in seen.events}.values()
    statuses = {
        number: [event.status.value for event in events]
        for number, events in _grouped(once_each, lambda event: event.id).items()
    }
    for claim in seen.claims:
        path = statuses.pop(claim["id"], [])
        if path[-1:] != [claim["status"]] or len(set(path)) != len(path):
            yield f"{claim['id']} is {claim['status']}, and its events say {path}"
    for number in statuses:
        yield f"{number} has an event and is not in the ledger"


def stock_adds_up(_: Workload, seen: Evidence) -> Iterator[str]:
    reserved = Counter(
        (claim["detail"]["product_id"], claim["detail"]["option"])
        for claim in seen.claims
        if (claim["kind"], claim["status"]) == ("exchange", "accepted")
    )
    for option, before in seen.stock_before.items():
        if not 0 <= seen.stock[option] == before - reserved[option]:
            yield f"{option}: {before} less {reserved[option]} reserved is not {seen.stock[option]}"


def waivers_add_up(workload: Workload, seen: Evidence) -> Iterator[str]:
    returns = (claim for claim in seen.claims if claim["kind"] == "return")
    for customer, claims in _grouped(returns, lambda claim: claim["customer_id"]).items():
        due = [workload.tiers[customer] == "VIP" and not n for n in range(len(claims))]
        free = [claim["detail"]["fee"] == 0 for claim in claims]
        if not due == free == [claim["waiver_month"] is not None for claim in claims]:
            yield f"{customer} should have the waivers {due} and has {free}"


def conversations_kept_their_order(_: Workload, seen: Evidence) -> Iterator[str]:
    asked, answered = _turns(seen.inquiries), _turns(seen.answers)
    claims = _grouped(seen.claims, lambda claim: claim["conversation_id"])
    for name, turns in asked.items():
        if answered.get(name, []) != turns:
            yield f"{name} asked {turns} and was answered {answered.get(name)}"
        written = [claim["inquiry_id"] for claim in claims[name]]
        if written != sorted(written, key=lambda name: turns.index(name) if name in turns else -1):
            yield f"{name} wrote in the order {written}"


def the_gateway_has_every_answer_in_order(workload: Workload, seen: Evidence) -> Iterator[str]:
    if not workload.has_a_gateway:
        return
    copied = _turns(seen.copied)
    for name, turns in _turns(seen.answers).items():
        if copied.get(name) != list(dict.fromkeys(turns)):
            yield f"{name} was answered {turns}, and the gateway has {copied.get(name)}"
        for missing in set(turns) - seen.transcribed:
            yield f"{missing} is in no transcript"


Check = Callable[[Workload, Evidence], Iterator[str]]

# These hold even when Redis loses writes.
OF_THE_LEDGER: tuple[Check, ...] = (
    nothing_is_written_twice_or_unasked,
    every_number_told_is_in_the_ledger,
    events_match_the_ledger,
    stock_adds_up,
    waivers_add_up,
)
OF_CONVERSATIONS: tuple[Check, ...] = (
    every_inquiry_is_answered,
    each_request_has_one_effect,
    every_ledger_number_was_told,
    conversations_kept_their_order,
    the_gateway_has_every_answer_in_order,
)


def check(workload: Workload, seen: Evidence, exposed: Set[str] = frozenset()) -> Findings:
    """`exposed` are the conversations that were under way while a replica lagged."""
    spared = {request.inquiry.conversation_id for request in workload.requests} - exposed
    return _findings(OF_THE_LEDGER, workload, seen) | losses_in(spared, workload, seen)


def losses_in(conversations: Set[str], workload: Workload, seen: Evidence) -> Findings:
    theirs = [r for r in workload.requests if r.inquiry.conversation_id in conversations]
    return _findings(OF_CONVERSATIONS, replace(workload, requests=theirs), seen.of(conversations))


def _findings(checks: Iterable[Check], workload: Workload, seen: Evidence) -> Findings:
    return {each.__name__.replace("_", " "): list(each(workload, seen)) for each in checks}


def _turns(entries: Iterable[Inquiry | Reply]) -> dict[str, list[str]]:
    conversations = _grouped(entries, lambda entry: entry.conversation_id)
    return {name: [turn.inquiry_id for turn in turns] for name, turns in conversations.items()}


def _grouped(items: Iterable[Item], key: Callable[[Item], str]) -> dict[str, list[Item]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups
