name: gorse
kind: weed
category: woody weed
scientific_name: Ulex europaeus
facts:
  description: Gorse is a very spiny European shrub with yellow flowers, invasive in New Zealand, Australia and the Pacific coast of America.
  symptoms: Gorse forms flammable thickets in pasture, from seed that lasts for decades.
  control: Cut gorse and treat the stumps with triclopyr, following the label, then graze the regrowth with goats and sow dense pasture. Burning makes its seed germinate.
