"""The one training loop, with batching and export to ONNX. It needs the `train` extra."""

import logging
import random
import tempfile
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.torch import load_model, save_model
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

Item = TypeVar("Item")
Batch = TypeVar("Batch")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Hyperparameters:
    epochs: int
    weight_decay: float = 0.01
    warm_up: float = 0.06  # the share of the steps over which the rate rises, before it falls to zero
    mixed_precision: bool = True  # only where the processor has bfloat16, on which it halves the time


def fit(
    network: nn.Module,
    rates: Iterable[tuple[Iterable[nn.Parameter], float]],
    make_epoch: Callable[[], Sequence[Batch]],
    loss_of: Callable[[Batch], Tensor],
    settings: Hyperparameters,
    checkpoints: Path | None = None,
) -> None:
    """AdamW, with a peak learning rate for each group of parameters. Resumes after the last epoch in `checkpoints`."""
    groups = [{"params": [p for p in params if p.requires_grad], "peak": rate} for params, rate in rates]
    optimizer = torch.optim.AdamW(groups, weight_decay=settings.weight_decay, fused=True)
    is_mixed = settings.mixed_precision and torch.cpu._is_avx512_bf16_supported()
    done = max((int(path.stem) for path in checkpoints.glob("[0-9]*.safetensors")), default=0) if checkpoints else 0
    if checkpoints and done:
        load_model(network, checkpoints / f"{done}.safetensors")
    network.train()
    for epoch in range(done, settings.epochs):
        batches, total = make_epoch(), 0.0
        for step, batch in enumerate(batches):
            progress = (epoch + (step + 0.5) / len(batches)) / settings.epochs
            for group in optimizer.param_groups:
                group["lr"] = group["peak"] * min(progress / settings.warm_up, (1 - progress) / (1 - settings.warm_up))
            with torch.autocast("cpu", torch.bfloat16, enabled=is_mixed):
                loss = loss_of(batch)
            torch.autograd.backward(loss)
            nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimizer.step()
            optimizer.zero_grad()
            total += loss.item()
        if checkpoints:
            save_model(network, str(checkpoints / "partial"))
            (checkpoints / "partial").replace(checkpoints / f"{epoch + 1}.safetensors")
            (checkpoints / f"{epoch}.safetensors").unlink(missing_ok=True)
        log.info("Epoch %d of %d: loss %.3f", epoch + 1, settings.epochs, total / len(batches))
    network.eval()


def batches_of(
    items: Iterable[Item], size: int, shuffler: random.Random, length: Callable[[Item], int] = lambda _: 1
) -> list[list[Item]]:
    """Items of a like length go together, so that little is spent on padding."""
    ordered = sorted(items, key=lambda item: length(item) * shuffler.uniform(0.8, 1.2))
    batches = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    shuffler.shuffle(batches)
    return batches


def padded(rows: Sequence[Sequence[int]]) -> tuple[Tensor, Tensor]:
    """The rows, and the mask of what is not padding."""
    tensors = [torch.tensor(row) for row in rows]
    return pad_sequence(tensors, True), pad_sequence([torch.ones_like(row) for row in tensors], True)


def export(
    network: nn.Module,
    inputs: Mapping[str, Tensor],
    outputs: Sequence[str],
    axes: Mapping[str, Mapping[int, str]],
    path: Path,
    *,
    int8: bool = True,
) -> None:
    """`inputs` are examples, and `axes` the dimensions that vary."""
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        logging.getLogger("torch.onnx").setLevel(logging.ERROR)
        full = Path(folder) / "full.onnx" if int8 else path
        torch.onnx.export(
            network.eval(),
            tuple(inputs.values()),
            full,
            input_names=list(inputs),
            output_names=list(outputs),
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
        if int8:  # seven-bit weights cannot overflow on processors that lack VNNI, so every machine gives the same
            quantize_dynamic(full, path, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
