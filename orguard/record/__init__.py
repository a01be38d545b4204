"""The SQLite record of live events, and of the time for which each room was watched."""
