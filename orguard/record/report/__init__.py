"""The record's daily totals as a table, a spreadsheet and a page."""
