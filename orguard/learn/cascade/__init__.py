"""Training of the cascades, their colour filters and the verifier."""
