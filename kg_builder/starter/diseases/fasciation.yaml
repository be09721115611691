name: fasciation
kind: disease
category: normal
hosts: [foxglove, delphinium, forsythia, coneflower, black-eyed susan, lily, cactus, asparagus, veronica, shasta daisy]
facts:
  description: Fasciation is a chance fault in a growing tip.
  symptoms: A stem is flat and wide like a ribbon, or a flower head is stretched, crested or looks like several fused together.
  treatment: Fasciation is harmless and seldom recurs. Cut the stem out or keep it as a curiosity.
