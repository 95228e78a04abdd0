"""Kills and freezes parts of Haru under load, then checks streams and tables."""
