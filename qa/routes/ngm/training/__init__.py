"""Teaches the prose machine, from questions that are made out of our own sentences."""
