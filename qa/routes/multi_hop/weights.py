"""The reader's folder: its trained weights and its confidence models."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from kg_builder.errors import OperationError
from kg_builder.pretrained.encoder import PretrainedEncoder
from kg_builder.pretrained.weights import reading_weights
from language.models.calibration import Calibration
from language.models.loading import ExportedNetwork
from qa.routes.multi_hop.reader import Networks, Reader
from qa.routes.multi_hop.splitter import Splitter
from qa.routes.multi_hop.steps import MODELS, Stepper

WEIGHTS, SPLITTER = "reader.safetensors", "splitter.safetensors"
GRAPHS = Path(__file__).with_name("graphs")  # exported from training/network.py
SELECTOR, REASONER, FLAT, TAGGER = (GRAPHS / f"{name}.onnx" for name in ("selector", "reasoner", "flat", "tagger"))
HEADS = ("graph", "plain")
TRAINING_COMMAND = "agriqa train-reader"


def load_networks(encoder: PretrainedEncoder, folder: Path) -> Networks:
    selector = ExportedNetwork(SELECTOR)
    with reading_weights(folder / WEIGHTS, encoder, TRAINING_COMMAND) as weights:
        return Networks(
            selector.with_weights(weights, "selector."),
            selector.with_weights(weights, "unlinked_selector."),
            encoder.adapted_layers(encoder.depth // 2, weights, "upper."),
            ExportedNetwork(REASONER).with_weights(weights, "reasoner."),
            ExportedNetwork(FLAT).with_weights(weights, "flat."),
        )


def load_stepper(encoder: PretrainedEncoder, reader: Reader, folder: Path) -> Stepper | None:
    if not (folder / SPLITTER).exists():
        return None
    with reading_weights(folder / SPLITTER, encoder, TRAINING_COMMAND) as weights:
        splitter = Splitter(encoder, ExportedNetwork(TAGGER).with_weights(weights))
    return Stepper(reader, splitter, load_calibrations(folder, MODELS))


def save_calibrations(calibrations: dict[str, Calibration], folder: Path) -> None:
    for head, calibration in calibrations.items():
        calibration.save(folder / f"{head}.json")


def load_calibrations(folder: Path, models: Sequence[str] = HEADS) -> dict[str, Calibration]:
    try:
        return {name: Calibration.load(folder / f"{name}.json") for name in models}
    except (OSError, msgspec.DecodeError) as error:
        raise OperationError(f"The reader in {folder} is not calibrated: run `agriqa train-reader`.") from error
