"""Training the classifier of facets: `python -m training.facets`."""
