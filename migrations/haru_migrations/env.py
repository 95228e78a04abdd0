"""Alembic runs this file, on the connection that `haru_migrations.upgrade` opened."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
