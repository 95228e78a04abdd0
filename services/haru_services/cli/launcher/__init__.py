"""Starting, finding and stopping a stack."""
