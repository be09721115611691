name: streptocarpus
kind: plant
category: houseplant
scientific_name: Streptocarpus
aliases: [cape primrose]
facts:
  description: Streptocarpus or Cape primrose flowers for months in bright, indirect light and a cool room. Let the surface dry between waterings, as wet mix rots the crown. Sections of leaf root into new plants.
