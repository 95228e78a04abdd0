"""Saving both stores to one file, and loading it again."""
