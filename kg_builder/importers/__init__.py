"""Readers for the files that people import."""
