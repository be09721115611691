name: Flemish Giant
kind: livestock
category: small animal
facts:
  description: The Flemish Giant is a docile rabbit of 6–10 kg. It grows slowly, eats a great deal and needs a large pen with a solid floor.
relations:
  is_a: [rabbit]
