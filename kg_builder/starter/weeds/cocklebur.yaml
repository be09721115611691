name: cocklebur
kind: weed
category: broadleaf weed
scientific_name: Xanthium strumarium
facts:
  description: Cocklebur is a coarse annual weed of field edges and drying pond margins.
  symptoms: Cocklebur has rough, triangular leaves and hooked burs that tangle in wool and tails.
  control: Hoe or mow cocklebur before the burs form, and repeat for several years, as the seeds sprout over more than one season.
  toxicity: Cocklebur seedlings and seeds cause fatal liver damage in pigs, cattle and sheep. Keep stock off ground where it is sprouting.
