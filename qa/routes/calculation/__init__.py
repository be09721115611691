"""Sums on the asker's own land, flock or dates, from cited figures and with the working shown."""
