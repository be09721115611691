"""The reader's folder: its trained weights and its confidence models."""

from pathlib import Path

import msgspec

from kg_builder.errors import OperationError
from kg_builder.pretrained.encoder import PretrainedEncoder
from kg_builder.pretrained.weights import load_weights, save_weights
from qa.calibration import Calibration
from qa.multi_hop.network import Network

WEIGHTS = "reader.safetensors"
HEADS = ("graph", "plain")


def save_network(network: Network, encoder: PretrainedEncoder, folder: Path) -> None:
    save_weights(network, encoder, folder / WEIGHTS)


def load_network(encoder: PretrainedEncoder, folder: Path) -> Network:
    network = Network(encoder)
    load_weights(network, encoder, folder / WEIGHTS, "agriqa train-reader")
    return network


def save_calibrations(calibrations: dict[str, Calibration], folder: Path) -> None:
    for head, calibration in calibrations.items():
        calibration.save(folder / f"{head}.json")


def load_calibrations(folder: Path) -> dict[str, Calibration]:
    try:
        return {head: Calibration.load(folder / f"{head}.json") for head in HEADS}
    except (OSError, msgspec.DecodeError) as error:
        raise OperationError(f"The reader in {folder} is not calibrated: run `agriqa train-reader`.") from error
