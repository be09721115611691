"""When to plant a crop at the asker's place, whether it is too late, and what can be planted now."""
