name: goldenrod
kind: plant
category: flower
scientific_name: Solidago
facts:
  description: Goldenrod is a late-flowering perennial of great value to pollinators, and does not cause hay fever; ragweed does. Choose clump-forming kinds for gardens, as some spread fast by roots.
  diseases: Orange dots under goldenrod or aster leaves are rust, which is common and seldom serious. Pick off the worst leaves, water at the base, give the plant space, and clear the stems in autumn.
