"""From a question's text and context to a description of what it asks."""
