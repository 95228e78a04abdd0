"""Copying the public streams, and sending them on to other systems."""
