"""Colours, sizes and other options."""
