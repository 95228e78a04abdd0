"""Talking to Gemini. `client` imports the SDK, which is slow: import it once a key is set."""
