"""The shop's calendar. A dated shop lives on its own day, so real times are moved to it."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from haru_prompts.replies.render import day_of
from haru_shared.korean.workdays import add_workdays
from haru_shared.messages.shop import Shop


@dataclass(frozen=True)
class Clock:
    today: date
    zone: ZoneInfo
    shift: timedelta  # whole days; zero unless the shop is dated

    @classmethod
    def of(cls, shop: Shop, today: date | None) -> "Clock":
        zone = ZoneInfo(shop.timezone)
        real = datetime.now(zone).date()
        today = today or shop.today or real
        return cls(today, zone, today - real)

    @property
    def near_until(self) -> date:
        """As the action worker counts it: a refund due by the next working day is near."""
        return add_workdays(self.today, 1)

    def start_of(self, day: date) -> datetime:
        """The real moment at which the shop's day began."""
        return datetime.combine(day - self.shift, time(), self.zone).astimezone(UTC)

    def day(self, day: date) -> str:
        return day_of(day, self.today)

    def moment(self, at: datetime) -> str:
        return self.shop_moment(at + self.shift)

    def shop_moment(self, at: datetime) -> str:
        """For a time that the ledger stamped, which is already on the shop's calendar."""
        at = at.astimezone(self.zone)
        return f"{at:%H:%M}" if at.date() == self.today else f"{self.day(at.date())} {at:%H:%M}"
