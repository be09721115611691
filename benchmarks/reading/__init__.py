"""Answering from text: the multi-hop reader, and real manuals and sites."""
