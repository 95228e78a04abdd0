"""Redis and Postgres as child processes, for a machine that runs neither."""
