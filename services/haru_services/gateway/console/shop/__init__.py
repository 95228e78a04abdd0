"""The shop itself in the console: the guide, the forms of its rules, and its folder."""
