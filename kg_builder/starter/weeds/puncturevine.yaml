name: puncturevine
kind: weed
category: broadleaf weed
scientific_name: Tribulus terrestris
aliases: [goathead, goat head weed]
facts:
  description: Puncturevine or goathead is a flat summer annual with small yellow flowers and hard, spiny burs.
  symptoms: Puncturevine mats dry, bare ground, and its burs pierce tyres, paws and feet.
  control: Cut puncturevine at the taproot before burs form, and pick up fallen burs by patting the ground with old carpet. Mulch, and repeat for about five years.
