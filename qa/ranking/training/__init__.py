"""Trains the ranker from model-labelled pairs of questions and candidates. See docs/ranker.md."""
