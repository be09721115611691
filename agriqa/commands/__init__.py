"""The subcommands, a module for each audience. They import heavy packages only when run."""
