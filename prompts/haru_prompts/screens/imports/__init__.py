"""What an import says: in English for the terminal and the API, and in Korean for the console."""
