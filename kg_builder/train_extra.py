"""Training needs torch and transformers, which a plain install leaves out."""

from importlib.util import find_spec

from kg_builder.errors import OperationError

INSTALL = "run `pip install 'agriqa[train]'`, or `make install-train` in a checkout"


def can_train() -> bool:
    return all(find_spec(name) for name in ("torch", "transformers"))


def require_train_extra(task: str = "Training") -> None:
    if not can_train():
        raise OperationError(f"{task} needs the train extra: {INSTALL}.")
