name: horticultural oil
kind: input
category: treatment
aliases: [dormant oil, white oil, summer oil, mineral oil spray]
facts:
  description: Horticultural oil is a refined mineral or plant oil that smothers pests.
  uses: Horticultural oil controls scale insects, mites, aphids and their eggs, and slows powdery mildew.
  control:
    - Use a horticultural oil approved locally, follow its label and cover bark and both sides of leaves.
    - Apply dormant oil to fruit trees in late winter, before the buds open.
    - Do not use oil within 2–4 weeks of sulphur, as together they burn leaves.
  temperature: Spray oil only between about 5 and 30 °C, and never on thirsty plants.
  toxicity: Horticultural oil harms fish and any bees it hits, and takes the blue colour off blue spruce.
