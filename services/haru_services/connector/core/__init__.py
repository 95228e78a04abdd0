"""What every platform and every job stands on."""
