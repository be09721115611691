"""Checks the models: those that are installed, those retrained into the data folder, and the pretrained encoders."""

import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from safetensors import safe_open

from agriqa.doctor.finding import Finding
from agriqa.settings import variable
from agriqa.wiring import OWN_MODEL, OWN_NGM, OWN_RANKER, OWN_READER, OWN_TRACKER
from kg_builder.errors import OperationError
from kg_builder.pretrained.hub import FILES, local_folder
from kg_builder.train_extra import can_train, needs_train_extra
from language.encoder import SHIPPED_MODEL, Encoder
from language.models.loading import load_session
from qa.ranking.ranker import SCORER, SHIPPED_RANKER, Ranker

REINSTALL = "Install agriqa again."
RETRAIN = "Train it again, or delete it to use the one that agriqa ships."


def check_own_models(home: Path) -> Iterator[Finding]:
    finding = partial(Finding, "models")
    installed = SHIPPED_MODEL.parents[2]
    found = (path for package in ("qa", "kg_builder") for path in (installed / package).rglob("*"))
    shipped = [
        path for path in found if path.suffix in (".safetensors", ".onnx") and SHIPPED_RANKER not in path.parents
    ]
    patterns = (OWN_MODEL, OWN_RANKER, OWN_NGM, f"{OWN_READER}/*.*", f"{OWN_TRACKER}/*.*")
    retrained = [path for pattern in patterns for path in home.glob(pattern)]
    remedies = dict.fromkeys((SHIPPED_MODEL, SHIPPED_RANKER, *shipped), REINSTALL) | dict.fromkeys(retrained, RETRAIN)
    damaged = [path for path in remedies if not _loads(path, is_ranker=path in (SHIPPED_RANKER, home / OWN_RANKER))]
    yield from (finding("problem", f"{path} is missing or damaged.", remedies[path]) for path in damaged)
    if not damaged:
        yield finding("ok", f"The {len(remedies)} installed and retrained models can be read.")
    if not can_train():
        note = OperationError(needs_train_extra("Retraining, or learning suggestions from your own sources,"))
        yield replace(Finding.of_fault("training", note), status="note")


def check_encoder(name: str, setting: str) -> Finding:
    finding = partial(Finding, "encoder")
    folder = local_folder(name)
    if folder is None and not re.fullmatch(r"\w[\w.-]*(/[\w.-]+)?", name):
        return finding("problem", f"There is no folder {name}.", f"Correct {variable(setting)}, or unset it.")
    if folder is None:
        return finding("note", f"{name} is not downloaded, and free-form questions need it.", "Run `agriqa download`.")
    for path in (folder / file for file in FILES):
        if not (_loads(path) and _matches_its_name(path.resolve())):
            is_own = Path(name).expanduser().is_dir()
            remedy = "Copy it there again." if is_own else "Run `agriqa download --again`."
            return finding("problem", f"{path} is missing or damaged.", remedy)
    return finding("ok", f"{name} is on this machine.")


def _loads(path: Path, is_ranker: bool = False) -> bool:
    try:
        if is_ranker:
            Ranker(path).cross_encoder.score("when do I sow carrots?", "Sow carrots in spring.")
            load_session(path / SCORER)
        elif path.suffix == ".onnx":
            load_session(path)
        elif path.is_dir():
            Encoder(path).read("when do I sow carrots?")
        elif path.suffix == ".json":
            json.loads(path.read_bytes())
        else:
            safe_open(path, "numpy")
    except Exception:  # each library fails in its own way
        return False
    return True


def _matches_its_name(path: Path) -> bool:
    """The hub's cache names a large file by its digest."""
    if not re.fullmatch("[0-9a-f]{64}", path.name):
        return True
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == path.name
