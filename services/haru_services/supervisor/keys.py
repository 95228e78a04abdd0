"""The supervisor's keys in Redis. `mailbox.lua` builds the same names."""


def conversation(conversation_id: str) -> str:
    """A hash: `customer`, `state`, and staff's `held_by`, `held_at`, `takeovers`, `mode`."""
    return f"haru:conversation:{conversation_id}"


def conversations_of(customer_id: str) -> str:
    return f"haru:conversations-of:{customer_id}"


def memory(customer_id: str) -> str:
    return f"haru:memory:{customer_id}"


def noticed(notice_id: str) -> str:
    return f"haru:noticed:{notice_id}"
