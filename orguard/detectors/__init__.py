"""The finders, the confirmer, and the folders that hold their models."""
