"""The machine as the paper has it: single words as symbols, learned from nothing but stories and their answers."""
