name: yew
kind: plant
category: shrub
scientific_name: Taxus
aliases: [yew tree, tejo]
facts:
  description: Yew is a dark, long-lived evergreen conifer much used for hedges.
  family: Taxaceae
  propagation: Yew is grown from cuttings in late summer or autumn.
  planting_time: Plant yew in autumn or early spring.
  plant_spacing: 45–90 cm for a hedge
  optimal_ph: 6–7.5
  hardiness_zone: 4–7
  height: 1–20 m depending on variety
  light: Yew grows in sun or shade.
  water: Water young yews in dry spells, but never leave them wet.
  soil: Yew must have well-drained soil.
  pruning: Trim yew in summer; it regrows from old wood if cut hard in spring.
  pests: Vine weevil, scale insects and deer attack yew.
  diseases: Root rot in wet soil is the main yew disease.
  toxicity: Yew needles, bark and seeds can kill people, pets and livestock, even as dry clippings; get emergency help if any is eaten.
