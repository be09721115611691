name: coconut
kind: crop
category: plantation
scientific_name: Cocos nucifera
aliases: [coconut palm, coconut tree, nariyal, thengu, नारियल, cocotero, 椰子]
facts:
  description: Coconut is a tall tropical palm that bears large, fibrous nuts all year.
  family: Arecaceae
  germination_time: 60–150 days
  plant_spacing: 750–900 cm
  optimal_ph: {text: 5–8, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–8.7, credit: FAO EcoCrop}
  optimal_temperature: {text: 22–34 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 14–38 °C, credit: FAO EcoCrop}
  time_to_bearing:
    - 5–8 years for tall kinds
    - 3–4 years for dwarfs and hybrids
  time_to_harvest: 11–12 months from flowering for ripe nuts
  height: 15–30 m for tall kinds
  longevity: 60–80 years for tall kinds
  origin:
    - Coconut comes from the coasts and islands of tropical Asia and the western Pacific.
    - Most of the world's coconut crop is grown in Indonesia, the Philippines and India.
  uses: Coconut gives water, kernel, oil, coir, thatch and timber.
  varieties: Indian coconuts include West Coast Tall, East Coast Tall, Chowghat Orange Dwarf and tall-by-dwarf hybrids.
  planting_method: Plant sturdy coconut seedlings 9–12 months old in pits about 1 m wide and deep, part-filled with topsoil and manure.
  planting_time: Plant coconut at the start of the rains, or after them on land that floods.
  light: Coconut needs full sun.
  water: In dry weather, give a coconut palm about 200 litres every four or five days, or 30–60 litres a day by drip.
  optimal_rainfall: {text: 1200–2400 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 650–4000 mm, credit: FAO EcoCrop}
  soil: Coconut likes deep, well-drained sandy loam, laterite or alluvial soil and tolerates salt.
  frost_tolerance: Coconut is damaged below about 5 °C and killed by frost.
  fertilizer: An adult coconut palm typically gets 500 g N, 320 g P2O5 and 1200 g K2O a year in two splits, with 25–50 kg of manure; go by a soil test.
  pruning: Remove only dead fronds and old flower stalks from coconut palms.
  harvest: Cut tender coconuts at six to seven months for water, and ripe nuts at 11–12 months.
  yield: A well-kept coconut palm gives about 60–120 nuts a year.
  companions: Banana, cocoa, black pepper, pineapple and turmeric grow well under coconut.
  pests: The main pests of coconut are rhinoceros beetle, red palm weevil, eriophyid mite, black-headed caterpillar and spiralling whitefly.
  diseases: The main diseases of coconut are bud rot, root wilt, stem bleeding, basal stem rot and lethal yellowing.
  propagation: Coconut is grown from whole, ripe nuts, which sprout in about 2–5 months; it makes no offshoots.
  toxicity: Coconut flesh, water and oil are safe to eat, though a lot of the fatty flesh upsets the stomachs of dogs and cats.
  storage: Mature coconuts in the husk keep for two to three months somewhere dry and airy; refrigerate opened flesh and use it within a few days.
  weeds: Keep a circle of about 2 m around each coconut palm weeded and mulched, and slash or grow a cover crop between the palms.
  pollination: Coconut is pollinated by insects and wind; tall kinds mostly cross, while dwarfs mostly pollinate themselves.
relations:
  is_a: [palm]
