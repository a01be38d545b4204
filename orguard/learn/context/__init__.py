"""Training of the context classifier."""
