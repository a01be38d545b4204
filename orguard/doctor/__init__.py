"""Checks of an installation, each of which says what to do about what it finds."""
