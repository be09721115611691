name: autumn olive
kind: weed
category: woody weed
scientific_name: Elaeagnus umbellata
facts:
  description: Autumn olive is a nitrogen-fixing shrub with silver-backed leaves and edible, speckled red berries. The shrub is invasive in North America.
  symptoms: Autumn olive is spread by birds and makes dense, thorny thickets in old fields.
  control: Pull autumn olive seedlings from moist soil. Larger shrubs resprout when cut, so treat the stumps at once with triclopyr or glyphosate, following the label.
