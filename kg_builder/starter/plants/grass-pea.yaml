name: grass pea
kind: crop
category: legume
scientific_name: Lathyrus sativus
aliases: [khesari, lathyrus, tiwra, lakhori]
facts:
  description: Grass pea (khesari) is a hardy winter pulse and fodder, often sown into standing rice.
  planting_method: {text: "To grow grass pea in eastern and central India, broadcast 30–35 kg of seed per acre into moist paddy about two weeks before harvest. Choose a low-toxin variety such as Ratan, Prateek or Mahateora.", conditions: [South Asia]}
  toxicity: Grass pea eaten as a staple for months can cause permanent paralysis of the legs (lathyrism), so keep it a small part of a mixed diet.
  frost_tolerance: Grass pea stands light frost as an established young plant, but frost at flowering harms the crop.
  drought_tolerance: Grass pea is drought tolerant and suits rainfed land, though a dry spell at flowering still cuts the yield.
