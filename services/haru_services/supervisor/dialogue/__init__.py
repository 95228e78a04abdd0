"""Reading a plan in the light of the conversation so far."""
