"""What is kept of a conversation and of a turn."""
