"""What may be done and what follows from it. No I/O: the date and the shop come as arguments."""
