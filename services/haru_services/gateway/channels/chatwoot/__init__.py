"""Chatwoot, as an agent bot."""
