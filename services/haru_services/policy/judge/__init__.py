"""The one judgement of whether a passage answers a question, fitted to labelled pairs."""
