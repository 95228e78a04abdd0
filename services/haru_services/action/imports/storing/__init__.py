"""Rows in, the ledger changed. Each function works inside its caller's transaction."""
