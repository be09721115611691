"""Checks the models: those that are installed, those retrained into the data folder, and the pretrained encoders."""

import hashlib
import json
import re
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from safetensors import safe_open

from agriqa.doctor.finding import Finding
from agriqa.settings import variable
from agriqa.wiring import OWN_MODEL
from kg_builder.pretrained.hub import FILES, local_folder
from language.encoder import SHIPPED_MODEL, Encoder

REINSTALL = "Install agriqa again."
RETRAIN = "Train it again, or delete it to use the one that agriqa ships."


def check_own_models(home: Path) -> Iterator[Finding]:
    finding = partial(Finding, "models")
    installed = SHIPPED_MODEL.parents[1]
    shipped = [path for package in ("qa", "kg_builder") for path in (installed / package).rglob("*.safetensors")]
    retrained = [path for pattern in (OWN_MODEL, "*.safetensors", "*/*.safetensors") for path in home.glob(pattern)]
    remedies = dict.fromkeys((SHIPPED_MODEL, *shipped), REINSTALL) | dict.fromkeys(retrained, RETRAIN)
    problems = [
        *(finding("problem", f"{path} is damaged.", remedy) for path, remedy in remedies.items() if not _loads(path)),
        *(
            finding("problem", f"{name} is not installed, so free-form questions fail.", REINSTALL)
            for name in ("torch", "transformers")
            if not find_spec(name)
        ),
    ]
    yield from problems or [finding("ok", f"The {len(remedies)} installed and retrained models can be read.")]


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


def _loads(path: Path) -> bool:
    try:
        if path.is_dir():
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
