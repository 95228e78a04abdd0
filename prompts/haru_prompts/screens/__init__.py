"""The words of the console, the channels and the terminal."""
