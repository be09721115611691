"""Reads a PDF as it is laid out: glyphs, then words and rules, lines and tables, columns, and paragraphs."""
