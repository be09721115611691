"""Questions that filter, count, compare and chain: from words to a logical form, and from there to Cypher."""
