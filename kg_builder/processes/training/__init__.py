"""Training the tracker: `agriqa train-tracker`."""
