"""Korean text: its clauses, spelling, moods and nouns."""
