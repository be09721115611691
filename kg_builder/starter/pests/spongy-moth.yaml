name: spongy moth
kind: pest
category: insect
scientific_name: Lymantria dispar
aliases: [gypsy moth, gypsy moth caterpillar]
hosts: [oak, birch, apple, willow, poplar]
facts:
  description: Spongy moth caterpillars strip broadleaved trees in late spring, in outbreaks some years apart.
  symptoms:
    - Hairy caterpillars with five pairs of blue and six pairs of red dots eat the leaves.
    - Tan, felt-like egg masses are stuck to trunks.
  prevention: Scrape spongy moth egg masses into soapy water in winter, and do not move firewood.
  treatment: Trap the caterpillars under hessian bands, or treat young ones with a locally approved Bacillus thuringiensis spray, following its label.
  toxicity: Spongy moth caterpillar hairs can cause a rash.
  cause: Spongy moth spreads as egg masses on firewood and vehicles, and outbreaks follow dry springs in oak woods.
relations:
  is_a: [caterpillar]
  controlled_by: [Bacillus thuringiensis]
