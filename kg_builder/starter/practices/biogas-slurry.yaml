name: biogas slurry
kind: input
category: fertilizer
aliases: [biogas waste, biogas wastage, gobar gas slurry, digestate]
facts:
  description: Biogas slurry is the digested dung left by a biogas plant. The slurry keeps the nutrients of the dung in a more available form, with fewer weed seeds.
  fertilizer: "Use biogas waste (slurry) as manure for wheat, paddy and other crops: run it in with the irrigation water, or compost it with straw in a shaded pit and plough in 2–4 tonnes per acre before sowing. Drying it in the sun loses much of its nitrogen."
