name: pointed gourd
kind: crop
category: vegetable
scientific_name: Trichosanthes dioica
aliases: [parwal, parval, potol]
facts:
  description: Pointed gourd (parwal) is a perennial cucurbit vine with separate male and female plants, grown for its small striped fruit.
  planting_method: {text: "To grow parwal in India, plant vine or root cuttings at 1.5–2 m in October–November or February–March, with one male to every nine or ten females. Swarna Rekha and Swarna Alaukik are good varieties. Trellis it and pick from spring until autumn.", conditions: [South Asia]}
  symptoms: Pointed gourd fruit that yellows and drops while tiny has usually not been pollinated. Keep one male plant in ten, and hand-pollinate early in the morning.
  uses: Pointed gourd or parwal is grown mainly in eastern India and Bangladesh, and its unripe fruits are curried, fried or stuffed.
  diseases: For vine and fruit rot in parwal during the rains, grow it on a trellis, drain the beds and remove rotten parts. Spray metalaxyl-mancozeb or copper oxychloride, following the label.
  fertilizer: Pointed gourd needs about 20–25 t of farmyard manure, 90 kg N, 60 kg P2O5 and 40–60 kg K2O per hectare. Split the nitrogen between planting, flowering and the middle of picking.
