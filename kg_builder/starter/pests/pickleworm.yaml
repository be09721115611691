name: pickleworm
kind: pest
category: insect
scientific_name: Diaphania nitidalis
hosts: [cucumber, squash, melon, zucchini, pumpkin]
facts:
  description: The pickleworm is the caterpillar of a night-flying moth of warm parts of the Americas.
  symptoms:
    - Pickleworms bore into the flowers and fruit of squash, cucumbers and melons, leaving small holes with wet frass.
    - Pale or green caterpillars tunnel inside the fruit, which sours and rots.
  control: Against pickleworm, plant early, cover plants at night and uncover them for bees by day, and destroy holed fruit. Spray Bt or spinosad at dusk, following the label.
