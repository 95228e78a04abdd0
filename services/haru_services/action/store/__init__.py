"""Reading and writing the ledger in Postgres."""
