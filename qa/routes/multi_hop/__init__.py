"""Multi-hop reading: passages found in hops, a pretrained encoder, and graph attention over what it read."""
