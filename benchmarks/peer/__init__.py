"""Haru beside langgraph-supervisor, and the load that the other speed benchmarks share."""
