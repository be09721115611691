name: sea holly
kind: plant
category: herbaceous
scientific_name: Eryngium
facts:
  description: Sea holly has spiny, steel-blue flower heads that dry well. Grow it in full sun and poor, dry soil. Its taproot resents moving, and rich or wet soil makes it flop or rot.
