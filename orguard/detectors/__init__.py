"""The finders, the confirmer, and the folders that hold their models."""

# Here, so that reading a config does not import the detectors and Numba.
DEFAULT = "hybrid"
