"""The matters that shoppers keep asking about, and which of them a sentence is on."""
