"""The two faults that reach a user. Each message is one line that names the cause and the remedy."""


class InputError(ValueError):
    """The input was refused, and nothing was changed: exit status 2, or HTTP 4xx."""


class OperationError(RuntimeError):
    """Something that the job needs is missing or broken: exit status 1, or HTTP 503."""
