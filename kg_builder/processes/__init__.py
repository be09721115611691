"""Life cycles and farm processes: who exists where after each step."""
