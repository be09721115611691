"""The machine for real prose: phrases as symbols, over the features of a pretrained reader."""
