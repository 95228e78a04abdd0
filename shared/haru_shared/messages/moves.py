"""A claim's life: the one table of allowed moves."""

from enum import StrEnum

from haru_shared.public import Kind, Status


class Move(StrEnum):
    APPROVE = "approve"
    PICK_UP = "pick_up"
    RECEIVE = "receive"
    REFUND = "refund"  # records that the shop paid; Haru pays nothing
    SEND_REPLACEMENT = "send_replacement"
    CLOSE = "close"
    REJECT = "reject"
    WITHDRAW = "withdraw"  # the customer's; every other move is staff's


_REJECT = {Move.REJECT: Status.REJECTED}
_CALL_OFF = {**_REJECT, Move.WITHDRAW: Status.WITHDRAWN}
_RECEIVE = {Move.RECEIVE: Status.RECEIVED}
_COLLECT = {Move.PICK_UP: Status.PICKED_UP, **_RECEIVE}
_REFUND = {Move.REFUND: Status.REFUNDED}
_REPLACE = {Move.SEND_REPLACEMENT: Status.REPLACEMENT_SENT}

# The usual next move comes first. A status that is not listed is final.
MOVES: dict[tuple[Kind, Status], dict[Move, Status]] = {
    (Kind.ADDRESS_CHANGE, Status.DRAFT): {Move.APPROVE: Status.DONE, **_CALL_OFF},
    (Kind.OPTION_CHANGE, Status.DRAFT): {Move.APPROVE: Status.DONE, **_CALL_OFF},
    (Kind.WITHDRAW, Status.DRAFT): {Move.APPROVE: Status.DONE, **_REJECT},
    (Kind.CANCEL, Status.DRAFT): {Move.APPROVE: Status.APPROVED, **_CALL_OFF},
    (Kind.CANCEL, Status.AWAITING_APPROVAL): {Move.APPROVE: Status.APPROVED, **_CALL_OFF},
    (Kind.CANCEL, Status.APPROVED): _REFUND,
    (Kind.RETURN, Status.DRAFT): {Move.APPROVE: Status.APPROVED, **_CALL_OFF},
    # Goods can come back before anyone approves, and the refund's deadline runs all the same.
    (Kind.RETURN, Status.AWAITING_APPROVAL): {
        Move.APPROVE: Status.APPROVED,
        **_COLLECT,
        **_CALL_OFF,
    },
    # A shop may refund or replace without asking for the goods back.
    (Kind.RETURN, Status.APPROVED): {**_COLLECT, **_REFUND, **_CALL_OFF},
    (Kind.RETURN, Status.PICKED_UP): {**_RECEIVE, **_REFUND},
    (Kind.RETURN, Status.RECEIVED): {**_REFUND, **_REJECT},
    (Kind.EXCHANGE, Status.DRAFT): {Move.APPROVE: Status.ACCEPTED, **_CALL_OFF},
    (Kind.EXCHANGE, Status.ACCEPTED): {**_COLLECT, **_REPLACE, **_CALL_OFF},
    (Kind.EXCHANGE, Status.PICKED_UP): {**_RECEIVE, **_REPLACE},
    (Kind.EXCHANGE, Status.RECEIVED): {**_REPLACE, **_REJECT},
    (Kind.TICKET, Status.OPEN): {Move.CLOSE: Status.CLOSED},
}


# A shop that paid or replaced first can still record the goods, which changes no status.
_AHEAD_OF_THE_GOODS = {(Kind.RETURN, Status.REFUNDED), (Kind.EXCHANGE, Status.REPLACEMENT_SENT)}


_PARCEL = {"carrier", "tracking_no"}
_AMENDABLE = {
    Kind.RETURN: {"cause", "items", "fee", "amount", *_PARCEL},
    Kind.EXCHANGE: {"cause", "option", "items", "fee", *_PARCEL},
    Kind.CANCEL: {"items", "amount"},
    Kind.OPTION_CHANGE: {"option", "items"},
}


def amendable(kind: Kind, status: Status) -> set[str]:
    """The fields of a correction that such a claim takes."""
    if status == Status.REPLACEMENT_SENT:
        return _PARCEL
    if (kind, status) == (Kind.CANCEL, Status.APPROVED):
        return {"amount"}  # its items have been cancelled
    return _AMENDABLE.get(kind, set()) if is_open(kind, status) else set()


def after(kind: Kind, status: Status, move: Move) -> Status | None:
    """Where the move leads, or None if it is not allowed."""
    return MOVES.get((kind, status), {}).get(move)


def staff_moves(kind: Kind, status: Status, received: bool = True) -> list[Move]:
    if not received and (kind, status) in _AHEAD_OF_THE_GOODS:
        return [Move.RECEIVE]
    return [move for move in MOVES.get((kind, status), {}) if move is not Move.WITHDRAW]


def is_open(kind: Kind, status: Status) -> bool:
    return (kind, status) in MOVES
