"""The pretrained encoder in torch, frozen, and the saving of what is trained on top of it."""

from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import save
from torch import nn
from transformers import AutoModelForQuestionAnswering
from transformers.utils import logging

from kg_builder.errors import OperationError
from kg_builder.pretrained.encoder import PretrainedEncoder
from kg_builder.replacing import replacing


class TorchEncoder:
    def __init__(self, folder: Path) -> None:
        logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        try:
            model = AutoModelForQuestionAnswering.from_pretrained(
                folder, dtype=torch.float32, use_safetensors=True, attn_implementation="eager"
            )
        except (OSError, ValueError, SafetensorError) as error:
            raise OperationError(f"{folder} holds no whole model: delete it, or name another.") from error
        self.model = model.eval().requires_grad_(False)
        self.width: int = model.config.hidden_size
        self.layers: nn.ModuleList = model.base_model.encoder.layer
        self.answer_head: nn.Linear = model.qa_outputs


def trained_weights(network: nn.Module) -> dict[str, nn.Parameter]:
    return {name: weight for name, weight in network.named_parameters() if weight.requires_grad}


def save_weights(network: nn.Module, encoder: PretrainedEncoder, path: Path) -> None:
    weights = {name: weight.detach().half() for name, weight in trained_weights(network).items()}
    with replacing(path) as new:
        new.write_bytes(save(weights, {"encoder": encoder.fingerprint}))
