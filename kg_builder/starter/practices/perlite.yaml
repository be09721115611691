name: perlite
kind: input
category: amendment
facts:
  description: Perlite is volcanic glass puffed by heat into light, white granules.
  uses: Perlite adds air and drainage to potting mixes, and is good for rooting cuttings.
  soil: Use 10–30% perlite in a potting mix, and up to half for succulents and cuttings.
  water: Perlite drains freely, whereas vermiculite holds more water.
  ph: Perlite is about neutral and supplies no nutrients.
  toxicity: Dampen perlite before handling, as its dust irritates the eyes and lungs.
