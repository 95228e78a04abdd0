"""What staff ask of the supervisor, and what it tells customers for them."""
