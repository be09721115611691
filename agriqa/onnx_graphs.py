"""Every graph that ships for the readers and the tracker. `python -m agriqa.onnx_graphs` writes them after a change."""

from agriqa.settings import Settings
from kg_builder.pretrained.encoder import GRAPHS, PretrainedEncoder
from kg_builder.pretrained.hub import base_folder
from kg_builder.pretrained.training import export as pretrained
from kg_builder.pretrained.training.base import TorchEncoder
from kg_builder.processes.training import export as tracker
from language.models.exporting import Export
from qa.routes.multi_hop.training import export as multi_hop
from qa.routes.ngm.training import networks as ngm


def exports() -> list[Export]:
    folder = base_folder(Settings().reader_encoder)
    encoder, graphs = TorchEncoder(folder), GRAPHS / PretrainedEncoder(folder).graphs.name
    return [
        *pretrained.exports(encoder, graphs),
        *tracker.exports(encoder),
        *multi_hop.exports(encoder.width),
        *ngm.exports(),
    ]


if __name__ == "__main__":
    for export in exports():
        export.write()
