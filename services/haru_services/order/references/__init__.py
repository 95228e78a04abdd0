"""Words that pick out an order, an address or some of several items."""
