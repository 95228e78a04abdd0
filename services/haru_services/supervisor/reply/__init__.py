"""From reports to facts, and from facts to sentences."""
