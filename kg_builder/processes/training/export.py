"""The tracker's graphs."""

import torch
from torch import Tensor

from kg_builder.pretrained.training.base import TorchEncoder
from kg_builder.processes.models import GRAPHS, MEMORY, READERS, WIDTH, reader_graph
from kg_builder.processes.training.network import Finder, Network
from kg_builder.processes.words import Mark
from language.models.exporting import Export


def exports(encoder: TorchEncoder) -> list[Export]:
    network = Network(encoder).eval()

    def tokens(size: int) -> dict[str, Tensor]:
        return {"states": torch.randn(size, encoder.width), "marks": torch.randint(len(Mark), (size,))}

    def phrases(size: int) -> dict[str, Tensor]:
        firsts = torch.randint(3 * size - 2, (4 * size,))
        return {"firsts": firsts, "lasts": firsts + torch.randint(3, firsts.shape)}

    def names(size: int) -> dict[str, Tensor]:
        states = torch.randn(3 * size, encoder.width)
        return {"states": states, **phrases(size), "names": torch.randint(size, (4 * size,))}

    def text(size: int) -> dict[str, Tensor]:
        participants, steps = size - 2, torch.arange(1, size + 1)
        return {
            "states": torch.randn(participants, 3 * size, encoder.width),
            "marks": torch.randint(len(Mark), (participants, 3 * size)),
            "word_steps": steps.repeat_interleave(3),
            "step_numbers": steps,
            **phrases(size),
        }

    @torch.no_grad()
    def step(size: int) -> dict[str, Tensor]:
        memory = torch.randn(MEMORY, size - 2, WIDTH)
        return {"number": torch.tensor(size % 3), "memory": memory, **network(**text(size))._asdict()}

    return [
        Export(GRAPHS / "mark.onnx", network, tokens, "mark"),
        Export(GRAPHS / "context.onnx", network, text),
        *(Export(reader_graph(name), network.reader(name), step, "step") for name in READERS),
        Export(GRAPHS / "finder.onnx", Finder(encoder), names),
    ]
