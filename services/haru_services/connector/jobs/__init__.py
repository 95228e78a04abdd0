"""The connector's work. A job returns the seconds until it is next due, or None when it is over."""
