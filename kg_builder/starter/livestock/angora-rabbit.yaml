name: Angora rabbit
kind: livestock
category: small animal
facts:
  description: The Angora rabbit gives fine wool, clipped about every three months. It needs a cool climate and weekly grooming. Angora goats give mohair, not angora.
relations:
  is_a: [rabbit]
