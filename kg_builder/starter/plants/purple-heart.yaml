name: purple heart
kind: plant
category: herbaceous
scientific_name: Tradescantia pallida
facts:
  description: Purple heart is a trailing plant that colours best in full sun and stands drought. Pinch it often, and push the pieces into soil to root. Frost kills the tops, but it regrows in zones 7–10.
