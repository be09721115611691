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
  pruning:
    - Trim yew in summer; it regrows from old wood if cut hard in spring.
    - Unlike most conifers, yew regrows from bare wood. Cut an overgrown yew back hard in early spring, one side a year, and trim hedges in late summer. Keep the poisonous clippings away from animals.
  pests: Vine weevil, scale insects and deer attack yew.
  diseases: Root rot in wet soil is the main yew disease.
  toxicity: Yew needles, bark and seeds can kill people, pets and livestock, even as dry clippings; get emergency help if any is eaten.
  origin: Yew comes from Europe, Asia and North America.
  uses: Yew is grown for clipped hedges and topiary, well away from livestock.
  varieties: Well-known kinds of yew include English, Irish and Japanese yew, Hicksii and Densiformis.
  planting_method: Plant yew in a hole twice as wide as its root ball, no deeper than it grew in the pot, then water well and mulch.
  fertilizer: Feed yew once in spring with compost or a light dressing of balanced fertiliser.
  lifespan: Yew is an evergreen that can live for many centuries.
  symptoms:
    - A yew hedge turning yellow most often has wet roots, as yews cannot stand poor drainage. Look for a changed downpipe or irrigation, then for scale insects, vine weevil, salt or gnawed bark. Fix the drainage and prune out dead parts. Some old inner needles yellow naturally in early summer.
    - Yew foliage that turns brown or orange in spring on the exposed side has winter burn or salt damage, and usually regrows once trimmed. Stripped lower branches mean deer.
  frost_tolerance: Yew is frost hardy once established.
  shade_tolerance: Yew tolerates shade, and suits a spot that gets only a few hours of sun.
  reproduction: Yew is a conifer without woody cones. Female trees bear each poisonous seed in a red, fleshy cup called an aril, and birds disperse the seeds by swallowing them whole.
