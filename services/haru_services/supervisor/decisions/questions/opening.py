"""When staff are there."""

from haru_prompts.replies import nouns
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.decisions.questions import evidence
from haru_services.supervisor.decisions.scene import Scene
from haru_services.supervisor.state.agenda import Step, say
from haru_services.supervisor.state.conversation import Task
from haru_shared.messages.orders import Match


def decide_hours(task: Task, _: Match, scene: Scene) -> list[Step]:
    hours = scene.shop.hours
    if hours is None or not hours.days:
        return [evidence.ask_for(nouns.HOURS_QUESTION, task, scene)]
    opens, closes = (nouns.time_of(at.hour, at.minute) for at in (hours.opens, hours.closes))
    return [say(S.HOURS, days=nouns.weekdays(hours.days), opens=opens, closes=closes)]
