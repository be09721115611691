"""The only record of what was collected and decided: one SQLite file."""
