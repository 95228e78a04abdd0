"""The ways in which a platform fails, in Haru's words."""

from pydantic import ValidationError

from haru_shared.korean.masking import redact
from haru_shared.messages.connector import Fault, Problem
from haru_shared.public import without_controls

# What reading an answer of an unexpected shape raises.
MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError)


class PlatformError(Exception):
    def __init__(self, fault: Fault, detail: str = "") -> None:
        super().__init__(fault)
        self.fault = fault
        self.problem = Problem(fault=fault, detail=redact(without_controls(detail[:300])))


def cause_of(error: Exception) -> str:
    """Names the field at fault, and never quotes a buyer's data."""
    if isinstance(error, ValidationError):
        return "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()[:3])
    return f"{error} is missing" if isinstance(error, KeyError) else str(error)[:200]
