"""Runs a user's own Cypher: checked to only read, then run in a process that can be killed."""
