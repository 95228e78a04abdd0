"""Reading policy files, and checking them against the rules and the law."""
