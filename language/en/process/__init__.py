"""Reads English steps, and questions about them, by written rules."""
