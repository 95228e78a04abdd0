"""The chat widget for a shop's own pages."""
