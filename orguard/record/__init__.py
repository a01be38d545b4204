"""The SQLite record of events, watched time, evidence and verdicts, and the report that is made from it."""
