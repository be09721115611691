"""The only place where sentences are made."""
