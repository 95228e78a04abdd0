"""Deciding what a change to an order comes to: a command, a quote or a question back."""
