"""Korean words as shoppers type them."""
