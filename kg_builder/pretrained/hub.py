"""Finds a pretrained encoder's files: in a folder, the hub's cache, or on the hub."""

import logging
from pathlib import Path

from kg_builder.errors import OperationError

FILES = ("config.json", "tokenizer.json", "model.safetensors")

log = logging.getLogger(__name__)


def local_folder(name: str) -> Path | None:
    """Where it is, if no network is needed."""
    if (folder := Path(name).expanduser()).is_dir():
        return folder
    from huggingface_hub import try_to_load_from_cache

    try:
        paths = [try_to_load_from_cache(name, file) for file in FILES]
    except ValueError:  # no name that the hub could have
        return None
    return Path(str(paths[0])).parent if all(isinstance(path, str) for path in paths) else None


def base_folder(name: str, setting: str = "AGRIQA_READER_ENCODER", *, again: bool = False) -> Path:
    """Downloads it if need be, or `again`."""
    try:
        if (folder := local_folder(name)) is None or (again and not Path(name).expanduser().is_dir()):
            from huggingface_hub import model_info, snapshot_download

            model_info(name, timeout=3)  # a download would wait for minutes on a hub that does not answer
            log.info("Downloading the model %s…", name)
            folder = Path(snapshot_download(name, allow_patterns=list(FILES), force_download=again))
        for file in FILES:
            (folder / file).stat()
    except Exception as error:  # the hub's client raises its own errors, its HTTP library's and the system's
        raise OperationError(
            f"Cannot get the model {name}: check the network and the disk, or set {setting} to a folder that holds it."
        ) from error
    return folder
