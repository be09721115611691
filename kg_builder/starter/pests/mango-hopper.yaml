name: mango hopper
kind: pest
category: insect
aliases: [mango leafhopper, hopper, bhunga]
hosts: [mango]
facts:
  description: Mango hoppers are sap suckers that can ruin the mango crop at flowering.
  symptoms:
    - Swarms of small, wedge-shaped, grey-brown insects jump from the flower spikes.
    - Flowers turn brown and fall without setting.
    - Leaves are sticky and black with sooty mould.
    - The tree clicks with insects at flowering, and shiny honeydew drips on to the ground beneath.
  prevention: Thin crowded canopies to let in light and avoid excess nitrogen.
  treatment:
    - Treat as the flower spikes emerge with a locally approved insecticide, following its label, but never in full bloom, when pollinators are working.
    - To control mango hopper, prune crowded branches and avoid excess nitrogen. Spray imidacloprid, thiamethoxam or buprofezin as the panicles emerge and again at pea-sized fruit, or neem oil for light attacks, following the label. Never spray in full bloom, which kills pollinators.
  cause: Mango hoppers multiply at flowering, above all in crowded, shady, humid orchards.
relations:
  controlled_by: [pruning, neem oil, integrated pest management]
