"""Relations that no source records, and the grounds for expecting them."""
