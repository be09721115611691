"""The chat page, the Cypher console, the admin pages and the JSON API."""
