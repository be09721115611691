name: container gardening
kind: practice
category: growing system
aliases: [container garden, balcony garden, terrace garden, grow bag, fabric pot]
facts:
  description: Container gardening is growing plants in pots, tubs or bags.
  uses: Containers let you grow on balconies, roofs and paving, and move tender plants indoors.
  varieties: Herbs, salad leaves, radishes, chillies, bush tomatoes, dwarf beans and strawberries all do well in containers.
  size: Allow a pot of 3–5 litres for herbs and lettuce, 10–20 litres for a pepper and 20–40 litres for a tomato.
  soil: Fill containers that have drainage holes with potting mix, as garden soil packs down in pots.
  water: Water containers when the top 2–3 cm is dry, which can be daily in hot weather.
  fertilizer: Feed container plants with a liquid fertiliser every 1–2 weeks from about a month after planting.
  light: Fruiting crops in pots need 6–8 hours of sun, and leafy ones about 4.
