"""Knowledge-base completion: which relations the graph probably lacks."""
