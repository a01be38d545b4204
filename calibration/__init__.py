"""The operating point and curves of each shipped model."""
