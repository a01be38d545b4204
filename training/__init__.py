"""The recipe of each shipped model."""
