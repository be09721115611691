name: four-lined plant bug
kind: pest
category: insect
scientific_name: Poecilocapsus lineatus
hosts: [mint, chrysanthemum, lavender, sage, basil, shasta daisy, oregano, hydrangea, currant, coneflower, russian sage]
facts:
  description: Four-lined plant bug is a quick, yellow-green insect with four black stripes, whose young are red.
  symptoms:
    - Four-lined plant bugs leave many small, round, sunken, dark spots of equal size on young leaves in early summer, often mistaken for disease.
    - Top leaves are peppered with brown or see-through dots, near fast, yellow-green bugs with four black stripes.
  control: Four-lined plant bug damage is cosmetic and ends by midsummer. Trim off spotted tips then, and clear old stems in autumn to remove the eggs.
