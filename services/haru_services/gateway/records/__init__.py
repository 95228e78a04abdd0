"""Transcripts and traces: copied from the streams, kept for a period, erased on request."""
