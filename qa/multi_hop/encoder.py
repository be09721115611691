"""The pretrained encoder, which stays as it was published, and a second run of its upper layers with our adapters."""

import copy
import hashlib
from dataclasses import dataclass
from pathlib import Path

import torch
from safetensors import SafetensorError
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import AutoModelForQuestionAnswering
from transformers.utils import logging

from kg_builder.errors import OperationError
from qa.multi_hop.graph import Graph

ADAPTER_RANK = 16
ADAPTER_SCALE = 2.0


@dataclass(frozen=True, slots=True)
class Encoded:
    halfway: Tensor  # tokens by width, as they leave the lower layers
    ends: Tensor  # 2 by tokens: the pretrained head's logits for the start and the end of a span


class PretrainedEncoder:
    """Any BERT, RoBERTa or ELECTRA that was tuned to extract answers, as on SQuAD."""

    def __init__(self, folder: Path) -> None:
        logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        # bfloat16 doubles the speed on a processor that has it, and is many times slower on one that does not.
        self.dtype = torch.bfloat16 if torch.cpu.get_capabilities().get("avx512_bf16") else torch.float32
        try:
            model, found = AutoModelForQuestionAnswering.from_pretrained(
                folder, dtype=self.dtype, use_safetensors=True, output_loading_info=True
            )
        except (OSError, ValueError, SafetensorError) as error:
            raise OperationError(f"{folder} holds no whole model: delete it, or name another.") from error
        if found["missing_keys"] or not hasattr(model.base_model, "encoder"):
            raise OperationError(f"{folder} is no BERT, RoBERTa or ELECTRA tuned on SQuAD: name one that is.")
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(512)
        self.model = model.eval().requires_grad_(False)
        self.width: int = model.config.hidden_size
        layers = model.base_model.encoder.layer
        self.upper_layers: nn.ModuleList = layers[len(layers) // 2 :]

    @property
    def fingerprint(self) -> str:
        """Tells encoders apart by their weights, whatever name or folder they came from."""
        signs = self.model.qa_outputs.weight > 0
        return hashlib.sha256(signs.numpy().tobytes()).hexdigest()[:16]

    def encode(self, graph: Graph) -> Encoded:
        with torch.no_grad():
            found = self.model(**graph.inputs, output_hidden_states=True)
        halfway = found.hidden_states[-1 - len(self.upper_layers)][0]
        return Encoded(halfway, torch.cat([found.start_logits, found.end_logits]).float())


class Adapted(nn.Module):
    """A frozen linear layer plus a trained one of low rank (LoRA)."""

    def __init__(self, frozen: nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen
        self.down = nn.Parameter(torch.randn(frozen.in_features, ADAPTER_RANK) / frozen.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(ADAPTER_RANK, frozen.out_features))

    def forward(self, states: Tensor) -> Tensor:
        change = states @ self.down.to(states.dtype) @ (ADAPTER_SCALE * self.up).to(states.dtype)
        adapted: Tensor = self.frozen(states) + change
        return adapted


def adapted_layers(encoder: PretrainedEncoder) -> nn.ModuleList:
    """The upper layers with an adapter on every linear layer. They share the encoder's weights."""
    layers = copy.deepcopy(encoder.upper_layers, {id(weight): weight for weight in encoder.upper_layers.parameters()})
    for name, module in list(layers.named_modules()):
        if isinstance(module, nn.Linear):
            layers.set_submodule(name, Adapted(module))
        elif isinstance(module, nn.Dropout):
            module.p = 0.0  # on a CPU it would take a third of the training time
    return layers
