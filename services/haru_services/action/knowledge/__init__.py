"""Taught answers and notices outside an import: the shop folder's, and sharing them."""
