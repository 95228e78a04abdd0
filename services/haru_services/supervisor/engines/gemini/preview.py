"""A prompt's instructions outside any turn, for an operator to read."""

from typing import cast

from haru_prompts.modes import Mode
from haru_prompts.replies.situations import Situation as S
from haru_services.supervisor.engines.gemini.layers import Job, Prompt, layers_for
from haru_services.supervisor.engines.gemini.stages import Turn, rules_for
from haru_services.supervisor.reply.compose import compose
from haru_services.supervisor.settings import SupervisorSettings
from haru_services.supervisor.state.agenda import say
from haru_services.supervisor.state.context import Context
from haru_services.supervisor.state.conversation import Conversation
from haru_shared.messages.plan import Act, Need
from haru_shared.messages.shop import Shop
from haru_shared.messages.topics import Topic
from haru_shared.public import Inquiry, Outcome
from haru_shared.settings import Settings


def preview(job: str, shop: Shop, mode: Mode, memory: list[str]) -> str:
    settings = SupervisorSettings()
    context = Context(
        inquiry=Inquiry(inquiry_id="-", conversation_id="-", customer_id="-", text=""),
        shop=shop,
        now=shop.now(Settings().today),
        mode=mode,
        conversation=Conversation(),
        memory=memory,
        turn_budget=settings.turn_budget,
        offer_seconds=settings.offer_seconds,
    )
    layers = layers_for(cast(Job, job), context)
    if job == "word":
        facts = [say(S.NOT_UNDERSTOOD).ending_in(Outcome.ASKED)]
        draft = compose(facts, context.now.date(), mode.max_sentences)
        need = Need(topic=Topic.UNCLEAR, act=Act.REMARK, span="")
        layers["turn"] = rules_for(Turn(context, [need], draft))
    return Prompt(layers, {}).system
