"""The tracker's trained parts, together: their folder, and a pass of them over a text.

The networks are defined in `training/`, and exported to `graphs/`.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec
import numpy as np

from kg_builder.errors import OperationError
from kg_builder.pretrained.encoder import PretrainedEncoder, through
from kg_builder.pretrained.weights import reading_weights
from kg_builder.processes.decoding import Decoding, Evidence, Reading, decode
from kg_builder.processes.encoding import FROZEN_LAYERS, LowerLayers, indices, where_is
from kg_builder.processes.finder import QUESTION, choose
from kg_builder.processes.lattice import Lattice
from kg_builder.processes.tracking import Track
from kg_builder.processes.words import ProcessText
from language.models.loading import Array, ExportedNetwork, Weights

NETWORK, FINDER, DECODINGS = "tracker.safetensors", "finder.safetensors", "decoding.json"
GRAPHS = Path(__file__).with_name("graphs")
TRAINING_COMMAND = "agriqa train-tracker"
FULL = "full"
# Whether each has co-reference, and a graph. The others learn alongside the first, to measure what each part is worth.
READERS = {FULL: (True, True), "no co-reference": (False, True), "no graph": (False, False)}
WIDTH = 128
MEMORY = 6  # vectors for each participant that a reader carries from step to step
CONTEXT = ("steps", "mentions", "starts", "ends", "priors", "firsts", "lasts", "phrase_steps")


def reader_graph(name: str) -> Path:
    return GRAPHS / f"reader_{name.replace(' ', '_')}.onnx"


def save_decodings(decodings: dict[str, Decoding], folder: Path) -> None:
    (folder / DECODINGS).write_bytes(msgspec.json.format(msgspec.json.encode(decodings)) + b"\n")


class StepReader:
    def __init__(self, name: str, weights: Weights) -> None:
        self._step = ExportedNetwork(reader_graph(name)).with_weights(weights, f"readers.{name}.")
        self.lattice = Lattice(*(weights[f"readers.{name}.lattice.{part}"] for part in ("first", "next", "last")))

    def read(self, context: dict[str, Array]) -> Reading:
        memory, tags, places = np.zeros((MEMORY, *context["mentions"].shape), np.float32), [], []
        for number in range(context["steps"].shape[1]):
            tagged, placed, memory = self._step(number=np.array(number, np.int64), memory=memory, **context)
            tags.append(tagged)
            places.append(placed)
        return Reading(np.stack(tags[1:], 1), np.stack(places, 1))


class Model:
    def __init__(self, encoder: PretrainedEncoder, folder: Path) -> None:
        self._lower = LowerLayers(encoder)
        with reading_weights(folder / NETWORK, encoder, TRAINING_COMMAND) as weights:
            self._mark = ExportedNetwork(GRAPHS / "mark.onnx").with_weights(weights)
            self._upper = encoder.adapted_layers(FROZEN_LAYERS, weights, "upper.")
            self._context = ExportedNetwork(GRAPHS / "context.onnx").with_weights(weights)
            self._readers = {name: StepReader(name, weights) for name in READERS}
        with reading_weights(folder / FINDER, encoder, TRAINING_COMMAND) as weights:
            self._finder_upper = encoder.adapted_layers(FROZEN_LAYERS, weights, "upper.")
            self._finder = ExportedNetwork(GRAPHS / "finder.onnx").with_weights(weights)
        try:
            self.decodings = msgspec.json.decode((folder / DECODINGS).read_bytes(), type=dict[str, Decoding])
        except (OSError, msgspec.DecodeError) as error:
            raise OperationError(f"Cannot read {folder / DECODINGS}: run `{TRAINING_COMMAND}`.") from error

    def tracks(self, steps: Sequence[str], participants: Sequence[str]) -> list[Track]:
        text, decoding = ProcessText(steps), self.decodings[FULL]
        participants = participants or choose(text, self.chances(text), decoding.found)
        return decode(self.evidence(text, participants, [FULL])[FULL], decoding) if participants else []

    def chances(self, text: ProcessText) -> list[float]:
        """For each of the text's names, the probability that it is a participant."""
        states = [through(self._finder_upper, each.states)[each.words] for each in self._lower.read(text, QUESTION)]
        odds = self._finder(states=np.concatenate(states), **indices(text))[0][: len(text.names)]
        return list((odds / (1 + odds)).tolist())

    def evidence(self, text: ProcessText, participants: Sequence[str], readers: Iterable[str]) -> dict[str, Evidence]:
        marks = np.array([text.marks(participant) for participant in participants], np.int64)
        states = np.stack([self._word_states(text, *pair) for pair in zip(participants, marks, strict=True)])
        context = dict(zip(CONTEXT, self._context(states=states, marks=marks, **indices(text)), strict=True))
        chosen = {name: self._readers[name] for name in readers}
        return {name: Evidence.of(text, participants, one.lattice, one.read(context)) for name, one in chosen.items()}

    def _word_states(self, text: ProcessText, participant: str, marks: Array) -> Array:
        states = []
        for window in self._lower.read(text, where_is(participant)):
            [marked] = self._mark(states=window.states, marks=window.token_marks(marks))
            states.append(through(self._upper, marked)[window.words])
        return np.concatenate(states)
