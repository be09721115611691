name: Bacillus thuringiensis
kind: input
category: treatment
aliases: [Btk, Bti, Bt spray, Dipel, Thuricide, Bt insecticide]
facts:
  description: Bacillus thuringiensis, or Bt, is a soil bacterium whose proteins kill certain insect larvae that eat them.
  uses: Bt kurstaki controls caterpillars, and Bt israelensis controls the larvae of mosquitoes and fungus gnats.
  control:
    - Spray a Bt product approved locally in the evening while caterpillars are small, following its label.
    - Caterpillars stop feeding within hours of eating Bt and die in 2–5 days.
    - Sun and rain remove Bt within days, so it usually needs repeating.
  storage: Keep Bt cool and dry, and use mixed spray the same day.
  toxicity: Bt is of very low risk to people, pets and bees, but kills butterfly caterpillars and silkworms.
