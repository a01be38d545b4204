"""How fast the detectors are, and how many cameras a computer carries."""
