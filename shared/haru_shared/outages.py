"""The outages that Haru waits out, in the words that logs, `haru status` and `haru doctor` use.

Errors are told by their codes, so that no driver has to be imported for it.
"""

from enum import Enum


class Outage(Enum):
    REDIS_SILENT = "Redis does not answer", "Start it, or check HARU_REDIS_URL."
    REDIS_LOADING = "Redis is loading its data", "Wait until it has."
    REDIS_BUSY = "Redis is running a long script", "Wait, or end the script with SCRIPT KILL."
    REDIS_FULL = (
        "Redis is full",
        "Raise its maxmemory, or lower HARU_STREAM_DAYS and restart a worker.",
    )
    REDIS_READ_ONLY = (
        "Redis is a read-only replica",
        "Promote it, or point HARU_REDIS_URL at the master or at its Sentinels.",
    )
    REDIS_NO_DISK = "Redis cannot write to its disk", "Free some space, and read its log."
    REDIS_NO_REPLICAS = "Redis has fewer replicas than min-replicas-to-write", "Start them."
    REDIS_NO_CONNECTION = "Redis has no free connection", "Raise its maxclients."
    REDIS_PASSWORD = "Redis refuses the user or the password", "Check HARU_REDIS_URL."
    REDIS_ACL = "Redis's ACL forbids what Haru does", "Give it the ACL in docs/running.md."
    POSTGRES_SILENT = "Postgres does not answer", "Start it, or check HARU_DATABASE_URL."
    POSTGRES_READ_ONLY = (
        "Postgres is read-only",
        "Promote it, or point HARU_DATABASE_URL at the primary.",
    )
    POSTGRES_NO_CONNECTION = (
        "Postgres has no free connection",
        "Raise its limit, or lower HARU_DATABASE_CONNECTIONS.",
    )
    POSTGRES_NO_DISK = "Postgres cannot write to its disk", "Free some space."
    POSTGRES_PASSWORD = "Postgres refuses the user or the password", "Check HARU_DATABASE_URL."
    QDRANT_SILENT = "Qdrant does not answer", "Start it, or check HARU_QDRANT_URL."

    def __init__(self, cause: str, remedy: str) -> None:
        self.cause, self.remedy = cause, remedy

    def __str__(self) -> str:
        return f"{self.cause}. {self.remedy}"


_REDIS_CODES = {
    "LOADING": Outage.REDIS_LOADING,
    "BUSY": Outage.REDIS_BUSY,
    "OOM": Outage.REDIS_FULL,
    "READONLY": Outage.REDIS_READ_ONLY,
    "MASTERDOWN": Outage.REDIS_READ_ONLY,
    "UNBLOCKED": Outage.REDIS_SILENT,  # a read was cut short, as by a failover
    "MISCONF": Outage.REDIS_NO_DISK,
    "NOREPLICAS": Outage.REDIS_NO_REPLICAS,
    "NOAUTH": Outage.REDIS_PASSWORD,
    "WRONGPASS": Outage.REDIS_PASSWORD,
    "NOPERM": Outage.REDIS_ACL,
}
_POSTGRES_CODES = {
    "25006": Outage.POSTGRES_READ_ONLY,
    "53100": Outage.POSTGRES_NO_DISK,
    "53300": Outage.POSTGRES_NO_CONNECTION,
}
# libpq gives no code for a connection that was refused.
_POSTGRES_WORDS = {
    "too many c": Outage.POSTGRES_NO_CONNECTION,
    "connection slots": Outage.POSTGRES_NO_CONNECTION,
    "no more connections": Outage.POSTGRES_NO_CONNECTION,
    "authentication failed": Outage.POSTGRES_PASSWORD,
    "no password supplied": Outage.POSTGRES_PASSWORD,
    "read-only": Outage.POSTGRES_READ_ONLY,
}


def of_redis(error: BaseException) -> Outage | None:
    """None when the command itself is at fault."""
    from redis import exceptions

    if outage := _REDIS_CODES.get(getattr(error, "status_code", None) or ""):
        return outage
    match error:
        case exceptions.AuthenticationError():
            return Outage.REDIS_PASSWORD
        case exceptions.MaxClientsReachedError():
            return Outage.REDIS_NO_CONNECTION
        case exceptions.ConnectionError() | exceptions.TimeoutError() | TimeoutError():
            return Outage.REDIS_SILENT
        case exceptions.ExecAbortError():
            return next((o for code, o in _REDIS_CODES.items() if f" {code} " in str(error)), None)
    return None


def of_postgres(error: BaseException) -> Outage:
    """For an error that `postgres.is_outage` holds to be one."""
    cause = getattr(error, "orig", error)
    if code := getattr(cause, "sqlstate", None):
        return _POSTGRES_CODES.get(code, Outage.POSTGRES_SILENT)
    named = (outage for words, outage in _POSTGRES_WORDS.items() if words in str(cause))
    return next(named, Outage.POSTGRES_SILENT)


def cause_of(error: BaseException) -> str:
    """For a log, whichever server the outage is of. It quotes nothing from the error."""
    library = type(error).__module__.partition(".")[0]
    if library in ("psycopg", "sqlalchemy"):
        return of_postgres(error).cause
    if library == "qdrant_client":
        return Outage.QDRANT_SILENT.cause
    outage = of_redis(error) if library == "redis" else None
    return outage.cause if outage else type(error).__name__
