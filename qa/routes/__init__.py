"""The ways of finding candidates for an answer."""
