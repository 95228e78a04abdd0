"""Playing a file of conversations, and judging what Haru said and wrote."""
