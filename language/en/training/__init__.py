"""Training of the question model. No other part of `language` imports torch."""
