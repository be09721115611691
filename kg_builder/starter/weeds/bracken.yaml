name: bracken
kind: weed
category: broadleaf weed
scientific_name: Pteridium aquilinum
aliases: [bracken fern]
facts:
  description: Bracken is a tall, coarse fern that invades pasture by deep, creeping rhizomes.
  symptoms: Large, triangular fronds rise singly from the ground and turn rusty brown in autumn.
  treatment: Cut or crush bracken twice each summer for at least three years, or use a locally approved herbicide, following its label.
  toxicity: Bracken, green or in hay, poisons cattle, horses, sheep and pigs, and contains a substance that causes cancer.
