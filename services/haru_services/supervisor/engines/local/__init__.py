"""The keyless engine: Korean grammar and a small classifier."""
