"""The peer: a langgraph-supervisor graph of three agents, and a model that answers at once.

Its tools are the very code that Haru's workers run, so only the orchestration differs.
"""

from typing import Any
from uuid import uuid4

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import tool
from langgraph.graph import StateGraph
from langgraph.prebuilt import create_react_agent
from langgraph_supervisor import create_supervisor

from benchmarks.peer.mix import BY_TEXT
from haru_services.action.ledger import Ledger
from haru_services.order.lookup import Lookup
from haru_services.policy.library import Library
from haru_shared.messages.actions import Execute
from haru_shared.messages.orders import Mention, OrderRequest
from haru_shared.messages.policies import PolicyRequest


class ScriptedModel(BaseChatModel):
    """Calls the one right tool, then repeats what came back: four calls a turn, the fewest."""

    agent: str

    @property
    def _llm_type(self) -> str:
        return "scripted"

    def bind_tools(self, *_: Any, **__: Any) -> "ScriptedModel":
        return self

    def _generate(self, messages: list[BaseMessage], *_: Any, **__: Any) -> ChatResult:
        return ChatResult(generations=[ChatGeneration(message=self._reply_to(messages))])

    async def _agenerate(self, messages: list[BaseMessage], *_: Any, **__: Any) -> ChatResult:
        return self._generate(messages)  # the default would go through a thread

    def _reply_to(self, messages: list[BaseMessage]) -> AIMessage:
        last = next(m for m in reversed(messages) if not _is_hand_off(m))
        if not isinstance(last, HumanMessage):
            return AIMessage(last.content)
        turn = BY_TEXT[last.text]
        if self.agent == "supervisor":
            name, arguments = f"transfer_to_{turn.worker}", {}
        else:
            name, arguments = f"ask_{self.agent}", {"text": turn.text}
            arguments |= {"command": turn.command} if turn.command else {}
        return AIMessage("", tool_calls=[{"name": name, "args": arguments, "id": uuid4().hex}])


def _is_hand_off(message: BaseMessage) -> bool:
    calls = getattr(message, "tool_calls", None)
    return (calls[0]["name"] if calls else message.name or "").startswith("transfer_")


def build(lookup: Lookup, library: Library, ledger: Ledger, *, tuned: bool) -> StateGraph:
    @tool
    async def ask_order(text: str, config: RunnableConfig) -> str:
        """Look up the customer's orders, and the products that the text names."""
        customer = config["configurable"]["thread_id"]
        request = OrderRequest(customer_id=customer, mentions=[Mention(words=text)])
        return (await lookup.report(request)).model_dump_json(include={"items", "products"})

    @tool
    async def ask_policy(text: str) -> str:
        """Find the article that answers the text."""
        best = (await library.answer(PolicyRequest(question=text))).excerpts[0]
        return f"{best.quote} ({best.citation})"

    @tool
    async def ask_action(text: str, command: dict[str, Any], config: RunnableConfig) -> str:
        """Register a change. Haru looks the order up first; here the script already knows it."""
        customer, key = config["configurable"]["thread_id"], uuid4().hex
        request = Execute(
            key=key,
            inquiry_id=key,
            conversation_id=customer,
            customer_id=customer,
            command=command | {"order_id": customer + command["order_id"]},
            words=text,
        )
        return (await ledger.execute(request)).model_dump_json()

    tools = {"order": ask_order, "policy": ask_policy, "action": ask_action}
    # The quickest options: agents keep no checkpoints of their own, and hand-offs add no messages.
    lean: dict[str, Any] = {"checkpointer": False, "version": "v1"} if tuned else {}
    agents = [
        create_react_agent(ScriptedModel(agent=name), [its_tool], name=name, **lean)
        for name, its_tool in tools.items()
    ]
    model = ScriptedModel(agent="supervisor")
    return create_supervisor(agents, model=model, add_handoff_messages=not tuned)
