"""The trained weights on disk. They fit one encoder only, so the file says which."""

from pathlib import Path

import msgspec
from safetensors import SafetensorError, safe_open
from safetensors.torch import save

from kg_builder.errors import OperationError
from qa.calibration import Calibration
from qa.multi_hop.encoder import PretrainedEncoder
from qa.multi_hop.network import Network

WEIGHTS = "reader.safetensors"
HEADS = ("graph", "plain")


def save_network(network: Network, encoder: PretrainedEncoder, folder: Path) -> None:
    weights = {name: weight.detach().half() for name, weight in network.trained().items()}
    partial = folder / f"{WEIGHTS}.partial"
    partial.write_bytes(save(weights, {"encoder": encoder.fingerprint}))
    partial.replace(folder / WEIGHTS)


def load_network(encoder: PretrainedEncoder, folder: Path) -> Network:
    try:
        with safe_open(folder / WEIGHTS, "pt") as file:
            trained_on, weights = file.metadata()["encoder"], {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
    except (OSError, SafetensorError) as error:
        raise OperationError(f"Cannot read {folder / WEIGHTS}: run `agriqa train-reader`.") from error
    if trained_on != encoder.fingerprint:
        raise OperationError("The reader was trained on another encoder: run `agriqa train-reader` for this one.")
    network = Network(encoder)
    for name, weight in network.trained().items():
        weight.data.copy_(weights[name])
    return network.eval()


def save_calibrations(calibrations: dict[str, Calibration], folder: Path) -> None:
    for head, calibration in calibrations.items():
        calibration.save(folder / f"{head}.json")


def load_calibrations(folder: Path) -> dict[str, Calibration]:
    try:
        return {head: Calibration.load(folder / f"{head}.json") for head in HEADS}
    except (OSError, msgspec.DecodeError) as error:
        raise OperationError(f"The reader in {folder} is not calibrated: run `agriqa train-reader`.") from error
