name: halosulfuron
kind: input
category: treatment
aliases: [sempra]
facts:
  description: Halosulfuron (Sempra) is a selective herbicide for motha (nutsedge) in sugarcane and maize that also reaches the tubers.
  uses: Spray halosulfuron on motha with three or four leaves in moist soil, following the label, and do not hoe for about two weeks.
