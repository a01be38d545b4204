"""Augmentation: theatre light, drawn masks and caps."""
