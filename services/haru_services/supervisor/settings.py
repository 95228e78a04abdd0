from pydantic import PositiveFloat, PositiveInt

from haru_shared.settings import ConversationSettings


class SupervisorSettings(ConversationSettings):
    notice_seconds: PositiveFloat = 10  # a turn that takes longer sends the customer a notice
    offer_seconds: PositiveFloat = 30 * 60
    turn_budget: PositiveInt = 4  # turns for one need, before a person takes over
    reply_days: PositiveFloat = 8  # how long a repeated inquiry gets its first reply again
    memory_days: PositiveFloat = 365
    conversations_in_flight: PositiveInt = 512
