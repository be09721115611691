"""Where an asker is, what its seasons are, and which facts hold there."""
