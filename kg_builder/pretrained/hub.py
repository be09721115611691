"""Finds a pretrained encoder's files: in a folder, the hub's cache, or on the hub."""

import logging
from pathlib import Path

from kg_builder.errors import OperationError

FILES = ("config.json", "tokenizer.json", "model.safetensors")
# The shipped weights were trained on exactly this one.
REVISIONS = {"deepset/tinyroberta-squad2": "12b287c9df677e28b07f0a023850dba68c997dbf"}
HUB_SECONDS = 30  # for the first byte of a reply

log = logging.getLogger(__name__)


def local_folder(name: str) -> Path | None:
    """Where it is, if no network is needed."""
    if (folder := Path(name).expanduser()).is_dir():
        return folder
    from huggingface_hub import try_to_load_from_cache

    try:
        paths = [try_to_load_from_cache(name, file, revision=REVISIONS.get(name)) for file in FILES]
    except ValueError:  # no name that the hub could have
        return None
    return Path(str(paths[0])).parent if all(isinstance(path, str) for path in paths) else None


def base_folder(name: str, setting: str = "AGRIQA_READER_ENCODER", *, again: bool = False) -> Path:
    """Downloads it if need be, or `again`."""
    try:
        if (folder := local_folder(name)) is None or (again and not Path(name).expanduser().is_dir()):
            folder = _download(name, again)
        for file in FILES:
            (folder / file).stat()
    except Exception as error:  # the hub's client raises its own errors, its HTTP library's and the system's
        raise OperationError(
            f"Cannot get the model {name}: check the network and the disk, or set {setting} to a folder that holds it."
        ) from error
    return folder


def _download(name: str, again: bool) -> Path:
    from huggingface_hub import model_info, snapshot_download

    revision = REVISIONS.get(name)
    model_info(name, revision=revision, timeout=HUB_SECONDS)  # a download would wait for ever on a silent hub
    log.info("Downloading the model %s…", name)
    return Path(
        snapshot_download(
            name, revision=revision, allow_patterns=list(FILES), force_download=again, etag_timeout=HUB_SECONDS
        )
    )
