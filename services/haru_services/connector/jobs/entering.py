"""Entering an order's claims at its platform, each exactly once.

The APIs have no idempotency key. So every call is chosen from a read made just before it, under
the job's lease, and is followed by another read.
"""

from dataclasses import dataclass, field

from haru_services.connector.context import Connector
from haru_services.connector.core.faults import PlatformError
from haru_services.connector.core.platform import Call, Change, Order, Platform, Standing
from haru_services.connector.core.schedule import Job
from haru_services.connector.jobs import syncing
from haru_services.connector.jobs.standing import items_of, standing_of
from haru_shared.messages import moves
from haru_shared.messages.actions import Claim
from haru_shared.messages.platforms import PlatformSays
from haru_shared.public import Kind

RECHECK_EVERY = 15  # polls; an order with an open claim is read this often, changed or not
MOST_TRIES = 8  # of a call that is never answered, and reads after one that shows no effect
_LEFT_TO_STAFF = ("by_hand", "refused")
_NEWS = ("finished", "too_late", "superseded")


async def enter(connector: Connector, platform: Platform, job: Job) -> float | None:
    entry = _Entry(connector, platform, job)
    while True:
        page = await platform.order(job.key)
        if not page.rows:
            raise PlatformError("unreadable", page.unreadable.get(job.key, ""))
        claims = await connector.ledger.claims_on(job.key)
        if not await entry.take_a_step(page.rows[0], claims):
            break
    if cause := (await syncing.store(connector, job.platform, page)).left_out.get(job.key):
        raise PlatformError("unreadable", cause)
    if entry.awaits_effect:
        return connector.schedule.lease.total_seconds()
    if any(c.awaiting_entry or moves.is_open(c.terms.kind, c.status) for c in claims):
        return RECHECK_EVERY * connector.settings.platform_poll_seconds
    return None


@dataclass
class _Entry:
    connector: Connector
    platform: Platform
    job: Job
    refusals: dict[str, PlatformError] = field(default_factory=dict)  # by call, in this run
    awaits_effect: bool = False

    async def take_a_step(self, order: Order, claims: list[Claim]) -> bool:
        """Whether a call was made, after which the order must be read again."""
        self.awaits_effect = False
        for claim in claims:
            at = claim.at_platform
            is_open = moves.is_open(claim.terms.kind, claim.status)
            if not (is_open or (at and (claim.awaiting_entry or at.state == "sending"))):
                continue
            opened = claim.id in self.job.state.get("opened", [])
            change = Change(claim, order, items_of(claim, order), bool(at and at.pay), opened)
            step = await self._next_step(change, claims)
            if isinstance(step, Call) and (step := await self._make(step, change)) is None:
                return True
            if isinstance(step, Standing):
                await self._tell(change, step)
        return False

    async def _next_step(self, change: Change, claims: list[Claim]) -> Call | Standing | None:
        claim, at = change.claim, change.claim.at_platform
        standing = standing_of(claim, change.order, claims, change.opened)
        if at is None:  # filed before the platform was connected, and so entered by hand
            return standing if standing and standing.state == "finished" else None
        if at.state in _LEFT_TO_STAFF:
            is_news = standing and (standing.state in _NEWS or standing == Standing("done"))
            # Staff may have entered the address, spelled in another way.
            is_theirs = claim.terms.kind is Kind.ADDRESS_CHANGE and at.state == "by_hand"
            is_doubtful = at.why == "amended" or (is_theirs and standing == Standing("too_late"))
            return standing if is_news and not is_doubtful else None
        if standing:
            return standing
        if change.pay and not self.platform.can_pay(change) and not change.opened:
            return Standing("by_hand", "refund_there")
        step = await self.platform.next_step(change)
        if isinstance(step, Call) and step.pays and not change.pay:
            return Standing("awaits_refund")
        return step

    async def _make(self, call: Call, change: Change) -> Standing | None:
        """None once the call has been sent."""
        claim, state = change.claim, self.job.state
        assert claim.at_platform
        name = f"{claim.id} {claim.at_platform.round} {call.name}"
        if refusal := self.refusals.get(name):  # and the read after it shows no change
            if refusal.fault == "forbidden":
                return Standing("by_hand", "forbidden")
            return Standing("refused", refusal.problem.detail)
        tries = state.setdefault("tries", {})
        tries[name] = tries.get(name, 0) + 1
        if tries[name] > MOST_TRIES:
            return Standing("by_hand", "unconfirmed")
        if (step := f"{claim.id} {call.name}") in state.setdefault("accepted", []):
            self.awaits_effect = True
            return Standing("sending")
        if call.opens and not change.opened:
            state.setdefault("opened", []).append(claim.id)
        await self.connector.schedule.save(self.job)
        try:
            await self.platform.send(call.request)
        except PlatformError as error:
            if error.fault not in ("rejected", "forbidden"):
                raise
            self.refusals[name] = error
        else:
            state["accepted"].append(step)
            await self.connector.schedule.save(self.job)
        return None

    async def _tell(self, change: Change, standing: Standing) -> None:
        claim, at = change.claim, change.claim.at_platform
        is_whole = len(change.items) == len(claim.terms.items)
        can_pay = is_whole and standing.state != "by_hand" and self.platform.can_pay(change)
        if at and (at.state, at.why, at.can_pay) == (standing.state, standing.why, can_pay):
            return
        await self.connector.ledger.tell(
            PlatformSays(
                claim_id=claim.id,
                expected=claim.status,
                round=at.round if at else 0,
                state=standing.state,
                why=standing.why,
                can_pay=can_pay,
            )
        )
