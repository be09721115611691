"""What we trained on top of an encoder, on disk. It fits that encoder only, so the file says which."""

from pathlib import Path

from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import nn

from kg_builder.errors import OperationError
from kg_builder.pretrained.encoder import PretrainedEncoder
from kg_builder.replacing import replacing


def trained_weights(network: nn.Module) -> dict[str, nn.Parameter]:
    return {name: weight for name, weight in network.named_parameters() if weight.requires_grad}


def save_weights(network: nn.Module, encoder: PretrainedEncoder, path: Path) -> None:
    weights = {name: weight.detach().half() for name, weight in trained_weights(network).items()}
    with replacing(path) as new:
        new.write_bytes(save(weights, {"encoder": encoder.fingerprint}))


def load_weights(network: nn.Module, encoder: PretrainedEncoder, path: Path, training_command: str) -> None:
    try:
        with safe_open(path, "pt") as file:
            if file.metadata()["encoder"] != encoder.fingerprint:
                raise OperationError(f"{path} was trained on another encoder: run `{training_command}` for this one.")
            for name, weight in trained_weights(network).items():
                weight.data.copy_(file.get_tensor(name))
    except (OSError, SafetensorError) as error:
        raise OperationError(f"Cannot read {path}: run `{training_command}`.") from error
    network.eval()
