"""The headline benchmark: the share of real questions that are answered usefully."""
