name: allspice
kind: crop
category: spice
scientific_name: Pimenta dioica
facts:
  description: Allspice is the dried, unripe berry of a Caribbean tree, grown chiefly in Jamaica, Mexico and Central America. Allspice is one spice and not a blend, named for tasting of clove, cinnamon and nutmeg.
  uses: Allspice is a single spice, not a mixture, named because it tastes like cloves, cinnamon and nutmeg together. Allspice is the key flavour of Jamaican jerk seasoning.
