"""Training of the confirmer."""
