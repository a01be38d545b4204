"""Failures that a user can act on. The command line prints each as one line."""


class OrguardError(Exception):
    """The work could not be done (exit status 1)."""


class InputError(OrguardError, ValueError):
    """A file, folder or setting given by the user is wrong (exit status 2)."""
