"""The pretrained encoder, which stays as it was published. One copy in memory serves every model built on it."""

import copy
import hashlib
import threading
from pathlib import Path
from typing import TypeVar
from weakref import WeakValueDictionary

import torch
from safetensors import SafetensorError
from tokenizers import Tokenizer
from torch import nn
from transformers import AutoModelForQuestionAnswering
from transformers.utils import logging

from kg_builder.errors import OperationError

Module = TypeVar("Module", bound=nn.Module)

_loaded: WeakValueDictionary[Path, "PretrainedEncoder"] = WeakValueDictionary()
_loading = threading.Lock()


class PretrainedEncoder:
    """Any BERT, RoBERTa or ELECTRA that was tuned to extract answers, as on SQuAD. Never change it: it is shared."""

    def __init__(self, folder: Path) -> None:
        logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        # bfloat16 doubles the speed on a processor that has it, and is many times slower on one that does not.
        abilities = torch.cpu.get_capabilities()
        self.dtype = torch.bfloat16 if abilities.get("avx512_bf16") or abilities.get("amx_bf16") else torch.float32
        try:
            model, found = AutoModelForQuestionAnswering.from_pretrained(
                folder, dtype=self.dtype, use_safetensors=True, output_loading_info=True
            )
        except (OSError, ValueError, SafetensorError) as error:
            raise OperationError(f"{folder} holds no whole model: delete it, or name another.") from error
        if found["missing_keys"] or not hasattr(model.base_model, "encoder"):
            raise OperationError(f"{folder} is no BERT, RoBERTa or ELECTRA tuned on SQuAD: name one that is.")
        self.folder = folder
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(512)
        self.model = model.eval().requires_grad_(False)
        self.width: int = model.config.hidden_size
        self.layers: nn.ModuleList = model.base_model.encoder.layer
        self.upper_layers: nn.ModuleList = self.layers[len(self.layers) // 2 :]

    @classmethod
    def shared(cls, folder: Path) -> "PretrainedEncoder":
        with _loading:
            encoder = _loaded[folder] = _loaded.get(folder) or cls(folder)
        return encoder

    @property
    def fingerprint(self) -> str:
        """Tells encoders apart by their weights, whatever name or folder they came from."""
        signs = self.model.qa_outputs.weight > 0
        return hashlib.sha256(signs.numpy().tobytes()).hexdigest()[:16]

    def shallow(self, layers: int) -> nn.Module:
        """The encoder cut off after its first layers."""
        base = sharing_weights(self.model.base_model)
        del base.encoder.layer[layers:]
        cut: nn.Module = base
        return cut


def sharing_weights(module: Module) -> Module:
    """A copy whose structure may be changed."""
    return copy.deepcopy(module, {id(weight): weight for weight in module.parameters()})
