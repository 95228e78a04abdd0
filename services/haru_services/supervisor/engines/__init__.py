"""The engines, which read a message and word a reply."""
