name: clover
kind: crop
category: forage
scientific_name: Trifolium
aliases: [white clover, red clover, crimson clover, trébol, 三叶草, dutch clover]
facts:
  description:
    - Clovers are low legumes with three-part leaves that add nitrogen to the soil.
    - Clover normally has three leaflets, and a four-leaf clover turns up about once in 5,000–10,000 leaves. It is a legume, and fixes nitrogen through nodules on its roots.
    - A four-leaf clover is a rare variation of white clover, found about once in 5,000–10,000 leaves. A plant that makes one often makes more. The shamrock is an ordinary three-leaved clover.
  family: Fabaceae
  sowing_depth: 0.5–1 cm
  seed_rate:
    - 2–6 kg/ha for white clover
    - 10–20 kg/ha for red or crimson clover
  germination_time: 5–14 days
  optimal_ph: 6–7
  optimal_temperature: 15–25 °C
  height: 0.1–0.8 m
  uses:
    - Clover is used for pasture, hay, green manure, lawns and bee forage.
    - A clover lawn stays green with less water, needs no nitrogen and little mowing, and feeds bees, but wears badly and thins in winter and shade. Mixing white or micro clover with grass works better than clover alone. Sow in spring or late summer on raked soil.
  varieties: White clover is a creeping perennial, red clover lasts two or three years, and crimson clover is an annual.
  planting_method: Scatter inoculated clover seed on firm soil, rake or roll it in and keep it moist.
  planting_time: Sow clover in early spring or late summer.
  light: Clover grows in sun or light shade.
  fertilizer: Clover needs phosphorus, potash and often lime, but little or no nitrogen.
  harvest: Cut clover for hay, or dig it in, at early flowering.
  toxicity: Lush clover can cause bloat in cattle and sheep, and alsike clover is poisonous to horses.
  origin: Clover comes from Europe, western Asia and North Africa, for the farmed kinds.
  water: Clover grows best with steady moisture and slows down in drought.
  soil: Clover grows best in moist, well-drained loam or clay loam that is not very acid.
  lifespan: White clover is a perennial, red clover lasts two to three years, and crimson clover and berseem are annuals.
  pests: The main pests of clover are weevils, aphids, slugs and stem nematode.
  diseases: The main diseases of clover are clover rot, root rots and powdery mildew.
  propagation: Propagate clover from seed.
  storage: Store clover as well-dried hay or wilted silage, and never feed it mouldy.
  companions: Clover is sown with grasses for pasture, or before cereals, which use the nitrogen it leaves.
  weeds: Sow clover into a clean seedbed, and mow above the seedlings to check annual weeds.
  pollination: Clover is pollinated by bees.
  reproduction: Clover is pollinated by bees, red clover mainly by long-tongued bumblebees. Grazing animals disperse the hard seeds in their dung, and white clover also spreads by creeping stems.
