"""Step 1: from markup to an article. Nothing here knows what the words mean."""
