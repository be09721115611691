"""The encoder in torch, to train on and to export. It needs the `train` extra."""
