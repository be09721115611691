"""Finds a pretrained encoder's files: in a folder, the hub's cache, or on the hub."""

from pathlib import Path

from kg_builder.errors import OperationError

FILES = ("config.json", "tokenizer.json", "model.safetensors")


def base_folder(name: str, setting: str = "AGRIQA_NGM_BASE") -> Path:
    from huggingface_hub import model_info, snapshot_download, try_to_load_from_cache

    try:
        if not (folder := Path(name).expanduser()).is_dir():
            is_cached = all(isinstance(try_to_load_from_cache(name, file), str) for file in FILES)
            if not is_cached:
                model_info(name, timeout=3)  # a download would wait for minutes on a hub that does not answer
            folder = Path(snapshot_download(name, allow_patterns=list(FILES), local_files_only=is_cached))
        for file in FILES:
            (folder / file).stat()
    except Exception as error:  # the hub's client raises its own errors, its HTTP library's and the system's
        raise OperationError(
            f"Cannot get the model {name}: check the network, or set {setting} to a folder that holds it."
        ) from error
    return folder
