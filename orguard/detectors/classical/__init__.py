"""Viola-Jones cascades, colour filters and the detector made of them."""
