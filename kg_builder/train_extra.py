"""Training needs torch and transformers, which a plain install leaves out."""

from importlib.util import find_spec

from kg_builder.errors import OperationError


def can_train() -> bool:
    return all(find_spec(name) for name in ("torch", "transformers"))


def needs_train_extra(task: str) -> str:
    return f"{task} needs the train extra: run `pip install '.[train]'` in agriqa's checkout and environment."


def require_train_extra(task: str = "Training") -> None:
    if not can_train():
        raise OperationError(needs_train_extra(task))
