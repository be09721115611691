name: satin pothos
kind: plant
category: houseplant
scientific_name: Scindapsus pictus
facts:
  description: Satin pothos is a trailing houseplant with silver-marked leaves, for bright, indirect light. Curled leaves mean thirst or damaged roots, and yellow ones overwatering. Water when the top half of the mix is dry.
