"""Talking to a stack."""
