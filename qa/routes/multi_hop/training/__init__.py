"""Trains the multi-hop reader. Nothing here is imported to answer a question."""
