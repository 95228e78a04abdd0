"""What a seller wrote on a product's page."""
