name: spelt
kind: crop
category: cereal
scientific_name: Triticum spelta
facts:
  description: Spelt is an old, hardy kind of wheat whose grain stays in a tight hull after threshing. Spelt contains gluten. Sow it in autumn like winter wheat, with less nitrogen.
