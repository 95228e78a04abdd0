"""Which change a clause names, and whether it asks for it."""
