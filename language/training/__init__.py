"""Training of the question model. Only this package imports torch."""
