name: long pepper
kind: crop
category: spice
scientific_name: Piper longum
aliases: [pippali, thippili]
facts:
  description: Long pepper is a creeping, shade-loving vine grown for its pungent spikes.
  planting_method: To grow long pepper, plant rooted cuttings 60 cm apart in heavily manured, partly shaded beds with the monsoon. Pick the spikes when blackish green, from about six to eight months, and sun-dry them.
