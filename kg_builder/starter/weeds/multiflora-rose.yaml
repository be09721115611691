name: multiflora rose
kind: weed
category: woody weed
scientific_name: Rosa multiflora
facts:
  description: Multiflora rose is an invasive Asian rose with clusters of small white flowers and a fringed base to each leaf stalk.
  symptoms: Multiflora rose forms arching, thorny thickets in pastures and wood edges, and harbours rose rosette disease.
  control: Dig or pull multiflora rose by the crown, mow it several times a year, or browse it with goats. Paint cut stumps with glyphosate or triclopyr in late summer, following the label.
