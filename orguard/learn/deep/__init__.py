"""Training of the neural detectors."""
