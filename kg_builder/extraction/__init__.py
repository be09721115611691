"""Reading a page in two steps: `cleaning` makes an article of it, and the rest makes entries of the article."""
