name: african milk tree
kind: plant
category: houseplant
scientific_name: Euphorbia trigona
facts:
  description: African milk tree is a cactus-like euphorbia for bright light and sparing water.
  pruning: Prune an African milk tree in spring or summer with a clean knife, wearing gloves and eye protection, as the white sap burns skin and eyes. The stem branches below the cut. Dry the pieces for a week and root them in gritty mix.
