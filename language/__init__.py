"""What reading pages and reading questions share."""
