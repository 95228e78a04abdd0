"""What the services send each other. None of it is public."""
