"""What every channel stands on."""
