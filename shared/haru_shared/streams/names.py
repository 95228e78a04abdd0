"""The streams between services, which are not public. A worker's group is named after it."""

ORDER_REQUESTS = "haru:requests:order"
POLICY_REQUESTS = "haru:requests:policy"
ACTION_REQUESTS = "haru:requests:action"
STAFF_REQUESTS = "haru:requests:staff"  # to the action worker
IMPORT_REQUESTS = "haru:requests:import"  # to the action worker
KNOWLEDGE_REQUESTS = "haru:requests:knowledge"  # to the action worker
SHOP_REQUESTS = "haru:requests:shop"  # to the action worker
DESK_REQUESTS = "haru:requests:desk"  # to the supervisor
PLATFORM_REQUESTS = "haru:requests:platform"  # to the action worker
CONNECTOR_REQUESTS = "haru:requests:connector"
REQUESTS = (
    ORDER_REQUESTS,
    POLICY_REQUESTS,
    ACTION_REQUESTS,
    STAFF_REQUESTS,
    IMPORT_REQUESTS,
    KNOWLEDGE_REQUESTS,
    SHOP_REQUESTS,
    DESK_REQUESTS,
    PLATFORM_REQUESTS,
    CONNECTOR_REQUESTS,
)
TRACES = "haru:traces"


def reports_of(process: str) -> str:
    return f"haru:reports:{process}"
