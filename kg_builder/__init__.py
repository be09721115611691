"""From saved pages to the ledger, and from the ledger to the graph."""
