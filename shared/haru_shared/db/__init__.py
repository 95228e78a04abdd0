"""Postgres: connections, and the tables that several services read."""
