"""One published graph: its catalog, facts, Cypher compiler and passage index, and their caches."""
