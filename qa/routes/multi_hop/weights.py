"""The reader's folder: its trained weights and its confidence models."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from kg_builder.errors import OperationError
from kg_builder.pretrained.encoder import PretrainedEncoder
from kg_builder.pretrained.weights import load_weights, save_weights
from language.models.calibration import Calibration
from qa.routes.multi_hop.network import Network
from qa.routes.multi_hop.reader import Reader
from qa.routes.multi_hop.splitter import Splitter
from qa.routes.multi_hop.steps import MODELS, Stepper

WEIGHTS, SPLITTER = "reader.safetensors", "splitter.safetensors"
HEADS = ("graph", "plain")


def save_network(network: Network, encoder: PretrainedEncoder, folder: Path) -> None:
    save_weights(network, encoder, folder / WEIGHTS)


def load_network(encoder: PretrainedEncoder, folder: Path) -> Network:
    network = Network(encoder)
    load_weights(network, encoder, folder / WEIGHTS, "agriqa train-reader")
    return network


def save_stepper(stepper: Stepper, encoder: PretrainedEncoder, folder: Path) -> None:
    save_calibrations(stepper.models, folder)
    save_weights(stepper.splitter, encoder, folder / SPLITTER)


def load_stepper(encoder: PretrainedEncoder, reader: Reader, folder: Path) -> Stepper | None:
    if not (folder / SPLITTER).exists():
        return None
    splitter = Splitter(encoder)
    load_weights(splitter, encoder, folder / SPLITTER, "agriqa train-reader")
    return Stepper(reader, splitter, load_calibrations(folder, MODELS))


def save_calibrations(calibrations: dict[str, Calibration], folder: Path) -> None:
    for head, calibration in calibrations.items():
        calibration.save(folder / f"{head}.json")


def load_calibrations(folder: Path, models: Sequence[str] = HEADS) -> dict[str, Calibration]:
    try:
        return {name: Calibration.load(folder / f"{name}.json") for name in models}
    except (OSError, msgspec.DecodeError) as error:
        raise OperationError(f"The reader in {folder} is not calibrated: run `agriqa train-reader`.") from error
