"""Fitting the judge of evidence: `python -m training.judge`."""
