"""What Haru says to customers."""
