"""Training. Only the model files that it writes reach run time."""
