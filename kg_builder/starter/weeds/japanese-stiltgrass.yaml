name: japanese stiltgrass
kind: weed
category: grass weed
scientific_name: Microstegium vimineum
aliases: [stiltgrass]
facts:
  description: Japanese stiltgrass is an invasive annual grass of shade and lawn edges.
  symptoms: Stiltgrass looks like tiny, sprawling bamboo, with a silvery stripe down each pale leaf, and pulls up easily.
  control: Pull stiltgrass or cut it to the ground in late summer, just before it seeds, for several years. In lawns, apply crabgrass preventer a few weeks earlier than usual, following the label.
