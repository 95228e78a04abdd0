"""Builds the local engine's topic classifier from model-labelled sentences."""
