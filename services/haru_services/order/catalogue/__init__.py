"""The products, and the words that name them."""
