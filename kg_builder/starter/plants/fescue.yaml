name: fescue
kind: plant
category: grass
aliases: [tall fescue, fine fescue, red fescue, fescue grass]
facts:
  description: Fescues are cool-season grasses; tall fescue stands heat and wear, and fine fescues stand shade.
  planting_time: Sow fescue in early autumn, or else in spring.
  germination_time: 7–21 days
  pruning: Mow tall fescue at about 7–10 cm.
  diseases: Brown patch is the main disease of tall fescue in hot, humid weather.
  toxicity: A fungus inside much tall fescue causes poor growth and lameness in cattle and foaling trouble in mares, so sow safe forage varieties in pasture.
  origin: Most sown kinds of fescue come from Europe and temperate Asia.
  varieties: Well-known kinds of fescue include tall, creeping red, Chewings and hard fescue.
  lifespan: Fescue is a perennial cool-season grass.
  temperature: Fescue grows best at about 15–24 °C and slows in summer heat.
  uses: Fescue is grown for lawns and pasture in cool climates.
  planting_method:
    - Sow fescue on firm, raked soil, cover it lightly and keep it moist until it is established.
    - Tall fescue grows in clumps and does not fill bare spots, so overseed it in early autumn. Mow at 8–10 cm (3–4 in), feed mainly in autumn and water deeply in the morning, as summer nitrogen and wet nights bring brown patch.
  symptoms: Fescue browning in summer is either drought dormancy, which is even, or brown patch, which makes circles with tan-spotted blades in humid heat. Mow at 9–10 cm, water in the morning, and overseed in autumn, as tall fescue does not spread.
  frost_tolerance: Fescue is frost hardy once established.
relations:
  is_a: [lawn grass]
