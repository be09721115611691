"""The process route: questions on life cycles and how-tos, answered from their steps and tracked states."""
