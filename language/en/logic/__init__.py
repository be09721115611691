"""The English of logical forms: the parser's lexicons, and plurals."""
