"""Fitting a detector to one site, without PyTorch."""
