name: burdock weed
kind: weed
category: broadleaf weed
scientific_name: Arctium minus
aliases: [common burdock]
facts:
  description: Common burdock is a large biennial weed with clinging burs.
  symptoms: Burdock looks like rhubarb in its first year, but its leaves are woolly beneath and its lower stalks hollow.
  control: Cut burdock's taproot about 10 cm (4 in) below the surface with a spade, before it flowers. Bag any burs.
