"""The index of a shop's policies, in Qdrant."""
