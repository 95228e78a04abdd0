"""Files that come through the console."""
