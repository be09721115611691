name: trillium
kind: plant
category: herbaceous
scientific_name: Trillium
facts:
  description: Trilliums are woodland perennials with three leaves and three petals that die down by midsummer. Grow nursery-raised plants in moist, leafy shade. Seedlings take about seven years to flower, so never pick or dig wild ones.
