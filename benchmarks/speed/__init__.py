"""Time, memory and faults, through every interface."""
