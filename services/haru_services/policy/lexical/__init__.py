"""Comparing a question with a passage by their words."""
