"""All that depends on English: word lists, messages and the question model."""
