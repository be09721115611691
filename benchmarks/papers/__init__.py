"""The research methods, on their papers' data sets and on farm questions."""
