"""The record's totals as a ranking, tables, charts and a page."""
