name: galangal
kind: crop
category: spice
scientific_name: Alpinia galanga
facts:
  description: Galangal is a ginger relative with a hard, citrusy rhizome used in Thai cooking. Plant a fresh piece in warm, moist soil in part shade, and harvest after 10–12 months.
