name: Kunekune
kind: livestock
category: pig
facts:
  description: The Kunekune is a small, docile, hairy pig from New Zealand that lives largely on grass and roots little. It grows slowly and fattens easily.
relations:
  is_a: [pig]
