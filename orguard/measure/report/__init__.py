"""Measurements as tables, plots, spreadsheets and a page."""
