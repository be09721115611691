name: khillar
kind: livestock
category: ruminant
aliases: [khillari]
facts:
  description: The Khillar is a fast, greyish-white draught breed of southern Maharashtra and northern Karnataka, known by its long, pointed horns that sweep back and up. Cows give little milk.
relations:
  is_a: [cattle]
