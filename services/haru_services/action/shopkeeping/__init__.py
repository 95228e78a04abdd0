"""What a manager does to the shop itself in the console: its rules, and leaving the demo."""
