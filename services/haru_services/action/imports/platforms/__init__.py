"""What a connected platform, and staff on its behalf, write into the ledger."""
