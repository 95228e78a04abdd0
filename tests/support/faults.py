"""Making trouble for one test's own database."""

import psycopg


def sql(url, statement):
    with psycopg.connect(url, autocommit=True, options="-c default_transaction_read_only=off") as c:
        done = c.execute(statement)
        return done.fetchall() if done.description else None


def set_read_only(url, value):
    [(name,)] = sql(url, "SELECT current_database()")
    sql(url, f"ALTER DATABASE {name} SET default_transaction_read_only = {value}")


def end_sessions(url):
    sql(
        url,
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
        " WHERE datname = current_database() AND pid <> pg_backend_pid()",
    )
