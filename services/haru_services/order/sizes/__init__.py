"""Questions of size, answered from a chart."""
