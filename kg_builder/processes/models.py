"""The tracker's trained parts, together: their folder, and a pass of them over a text."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec
import torch

from kg_builder.errors import OperationError
from kg_builder.pretrained.encoder import PretrainedEncoder
from kg_builder.pretrained.weights import load_weights, save_weights
from kg_builder.processes.decoding import Decoding, Evidence, decode
from kg_builder.processes.encoding import LowerLayers
from kg_builder.processes.finder import QUESTION, Finder, choose
from kg_builder.processes.network import FULL, READERS, Inputs, Network
from kg_builder.processes.tracking import Track
from kg_builder.processes.words import ProcessText

NETWORK, FINDER, DECODINGS = "tracker.safetensors", "finder.safetensors", "decoding.json"
TRAINING_COMMAND = "agriqa train-tracker"


class Model:
    def __init__(self, encoder: PretrainedEncoder) -> None:
        self.encoder = encoder
        self.lower = LowerLayers(encoder)
        self.network = Network(encoder).eval()
        self.finder = Finder(encoder).eval()
        self.decodings = dict.fromkeys(READERS, Decoding())

    @classmethod
    def load(cls, encoder: PretrainedEncoder, folder: Path) -> "Model":
        model = cls(encoder)
        load_weights(model.network, encoder, folder / NETWORK, TRAINING_COMMAND)
        load_weights(model.finder, encoder, folder / FINDER, TRAINING_COMMAND)
        try:
            model.decodings = msgspec.json.decode((folder / DECODINGS).read_bytes(), type=dict[str, Decoding])
        except (OSError, msgspec.DecodeError) as error:
            raise OperationError(f"Cannot read {folder / DECODINGS}: run `{TRAINING_COMMAND}`.") from error
        return model

    def save(self, folder: Path) -> None:
        save_weights(self.network, self.encoder, folder / NETWORK)
        save_weights(self.finder, self.encoder, folder / FINDER)
        (folder / DECODINGS).write_bytes(msgspec.json.format(msgspec.json.encode(self.decodings)) + b"\n")

    @torch.inference_mode()
    def tracks(self, steps: Sequence[str], participants: Sequence[str]) -> list[Track]:
        text, decoding = ProcessText(steps), self.decodings[FULL]
        participants = participants or choose(text, self.chances(text), decoding.found)
        return decode(self.evidence(text, participants, [FULL])[FULL], decoding) if participants else []

    @torch.inference_mode()
    def chances(self, text: ProcessText) -> list[float]:
        """For each of the text's names, the probability that it is a participant."""
        return list(self.finder(text, self.lower.read(text, [QUESTION])).sigmoid().tolist())

    @torch.inference_mode()
    def evidence(self, text: ProcessText, participants: Sequence[str], readers: Iterable[str]) -> dict[str, Evidence]:
        context = self.network(Inputs.of(text, participants, self.lower))
        chosen = {name: self.network.reader(name) for name in readers}
        return {name: Evidence.of(text, participants, one.lattice, one(context)) for name, one in chosen.items()}
