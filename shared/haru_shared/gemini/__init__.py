"""Talking to Gemini. Only `client` imports the SDK: import it once a key is known to be set."""
