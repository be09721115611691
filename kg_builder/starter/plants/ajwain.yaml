name: ajwain
kind: crop
category: spice
scientific_name: Trachyspermum ammi
aliases: [carom, ajowan, omam]
facts:
  description: Ajwain is an annual seed spice of dry regions, with a strong thyme-like flavour.
