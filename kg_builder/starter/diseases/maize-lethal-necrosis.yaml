name: maize lethal necrosis
kind: disease
category: virus
aliases: [MLN, MLND]
hosts: [maize]
facts:
  description: Maize lethal necrosis is caused by two viruses together, spread by thrips, aphids and seed, and is serious in East Africa.
  symptoms:
    - Maize lethal necrosis mottles the leaves yellow, then dries them from the edges, killing the heart and leaving empty cobs.
    - Plants dry up and die around tasselling, with dead young leaves in the whorl and small, rotting cobs.
  control: Maize lethal necrosis has no cure. Destroy infected plants, use certified seed of a tolerant hybrid and leave a maize-free break, growing beans or potatoes instead.
