"""The pretrained encoder, on ONNX Runtime. One copy in memory serves every model built on it."""

import hashlib
import json
import threading
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from weakref import WeakValueDictionary

import numpy as np
from platformdirs import user_cache_path
from safetensors import SafetensorError, safe_open
from tokenizers import Encoding, Tokenizer

from kg_builder.errors import OperationError
from kg_builder.pretrained.quantization import WORDS, quantized_weights
from kg_builder.replacing import replacing
from kg_builder.train_extra import require_train_extra
from language.models.loading import Array, ExportedNetwork, Network, Weights

GRAPHS = Path(__file__).with_name("graphs")
EMBEDDINGS, LAYER, ADAPTED_LAYER, ANSWER_HEAD = "embeddings.onnx", "layer.onnx", "adapted_layer.onnx", "answer.onnx"
FAMILIES = ("bert", "roberta", "electra")
# Encoders that agree on these share their graphs.
ARCHITECTURE = ("hidden_size", "embedding_size", "num_attention_heads", "hidden_act", "layer_norm_eps", "pad_token_id")

_loaded: WeakValueDictionary[Path, "PretrainedEncoder"] = WeakValueDictionary()
_loading = threading.Lock()


class PretrainedEncoder:
    """Any BERT, RoBERTa or ELECTRA that was tuned to extract answers, as on SQuAD. Threads may share one.

    It takes one sequence at a time, as tokens by width: a batch would need padding, and would shift the int8 scales.
    """

    def __init__(self, folder: Path) -> None:
        self.folder, self._file = folder, folder / "model.safetensors"
        try:
            config = json.loads((folder / "config.json").read_bytes())
            self._prefix = f"{config['model_type']}."
            self._weights = quantized_weights(self._file, self._prefix)
        except (OSError, ValueError, KeyError, TypeError, SafetensorError) as error:
            raise OperationError(f"{folder} holds no whole model: delete it, or name another.") from error
        if config["model_type"] not in FAMILIES or "qa_outputs.weight" not in self._weights:
            raise OperationError(f"{folder} is no BERT, RoBERTa or ELECTRA tuned on SQuAD: name one that is.")
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(512)
        self.depth: int = config["num_hidden_layers"]
        self.graphs = _graphs(config, folder)
        self._embeddings = ExportedNetwork(self.graphs / EMBEDDINGS).with_weights(self._weights)
        self._answer_head = ExportedNetwork(self.graphs / ANSWER_HEAD).with_weights(self._weights, "qa_outputs.")
        layer = ExportedNetwork(self.graphs / LAYER)
        self.layers = [layer.with_weights(self._weights, f"encoder.layer.{n}.") for n in range(self.depth)]

    @classmethod
    def shared(cls, folder: Path) -> "PretrainedEncoder":
        with _loading:
            encoder = _loaded[folder] = _loaded.get(folder) or cls(folder)
        return encoder

    @property
    def fingerprint(self) -> str:
        """Tells encoders apart by their weights, whatever name or folder they came from."""
        return hashlib.sha256((self._weights["qa_outputs.weight"] > 0).tobytes()).hexdigest()[:16]

    def encode(self, tokens: Encoding, depth: int | None = None) -> Array:
        """The states after so many layers, or after all."""
        with safe_open(self._file, "numpy") as file:  # the table is half the encoder, and a text needs few of its rows
            table = file.get_slice(self._prefix + WORDS)
            words = np.concatenate([table[token : token + 1] for token in tokens.ids], dtype=np.float32)
        [states] = self._embeddings(words=words[None], sides=np.array([tokens.type_ids], np.int64))
        return through(self.layers[:depth], states[0])

    def answer_ends(self, states: Array) -> Array:
        """2 by tokens: the pretrained head's logits for the start and the end of an answer."""
        return np.transpose(self._answer_head(input=states[None])[0][0])

    def adapted_layers(self, first: int, adapters: Weights, prefix: str) -> list[Network]:
        """The layers from `first` on, with the adapters whose names start with `prefix`."""
        layers = []
        for number in range(first, self.depth):
            own = _under(self._weights, f"encoder.layer.{number}.")
            own |= {".frozen.".join(name.rsplit(".", 1)): weight for name, weight in own.items()}
            layers.append(self._adapted_layer.with_weights(own | _under(adapters, f"{prefix}{number - first}.")))
        return layers

    @cached_property
    def _adapted_layer(self) -> ExportedNetwork:
        return ExportedNetwork(self.graphs / ADAPTED_LAYER)


def through(layers: Sequence[Network], states: Array) -> Array:
    for layer in layers:
        states = layer(hidden_states=states[None])[0][0]
    return states


def _under(weights: Weights, prefix: str) -> dict[str, Array]:
    return {name.removeprefix(prefix): weight for name, weight in weights.items() if name.startswith(prefix)}


def _graphs(config: dict[str, object], folder: Path) -> Path:
    """Those of the default encoder's architecture ship. Any other's are exported on first use."""
    digest = hashlib.sha256(repr([config.get(key) for key in ARCHITECTURE]).encode()).hexdigest()
    name = f"{config['model_type']}-{digest[:8]}"
    if (GRAPHS / name).is_dir():
        return GRAPHS / name
    if not (cached := user_cache_path("agriqa") / name).is_dir():
        require_train_extra(f"The first use of the encoder in {folder}")
        from kg_builder.pretrained.training.base import TorchEncoder
        from kg_builder.pretrained.training.export import exports

        cached.parent.mkdir(parents=True, exist_ok=True)
        with replacing(cached) as new:
            for export in exports(TorchEncoder(folder), new):
                export.write()
    return cached
