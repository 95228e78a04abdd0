"""Korean text, with no model: what every service may need."""
