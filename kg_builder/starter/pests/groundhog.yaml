name: groundhog
kind: pest
category: mammal
scientific_name: Marmota monax
aliases: [woodchuck]
hosts: [bean, pea, lettuce, broccoli, carrot, squash, soybean, alfalfa]
facts:
  description: The groundhog is a large North American burrowing rodent that grazes vegetables by day.
  symptoms:
    - Whole rows of plants are eaten down in daytime.
    - A burrow about 25–30 cm wide has a heap of soil beside it.
    - Fruit has broad tooth marks.
  prevention: Build a wire fence about 1 m high with a floppy top and a buried, outward-facing apron.
  treatment: Block burrows once they are empty, or call a licensed wildlife controller.
  cause: Groundhogs settle where lush vegetables or clover grow near sheds, banks or brush to burrow under.
  control: To keep groundhogs out of a garden, use a wire fence 1–1.2 m (3–4 ft) high, with a floppy top and the bottom 30 cm (12 in) bent outwards underground. Repellents do little. Check local rules before trapping.
relations:
  controlled_by: [row cover]
