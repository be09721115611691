"""The graph that is derived from the ledger, and the two stores that can hold it."""
