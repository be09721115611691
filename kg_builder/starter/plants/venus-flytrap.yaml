name: venus flytrap
kind: plant
category: houseplant
scientific_name: Dionaea muscipula
facts:
  description: A Venus flytrap needs six hours of direct sun, only rain or distilled water, and unfertilised peat or sphagnum with perlite, standing in a shallow tray. Never give fertiliser or meat. The plant needs a cold winter rest, and old traps blackening is normal.
  origin: The Venus flytrap grows wild only in the boggy pine savannas of North and South Carolina.
