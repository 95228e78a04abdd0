"""What the import page needs besides its routes."""
