"""Deciding the answer to a question. Nothing here changes an order."""
