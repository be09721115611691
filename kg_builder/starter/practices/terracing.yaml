name: terracing
kind: practice
category: soil care
aliases: [terraced garden, terrace farming, erosion control, soil erosion, terrace cultivation, trace cultivation]
facts:
  description: Terracing cuts a slope into level steps that hold soil and water. For a terraced garden, work from the bottom up, set the topsoil aside and replace it, keep walls under about 60 cm and leaning into the slope, and backfill them with gravel. Taller walls need an engineer.
  control: To control soil erosion, keep the ground covered with mulch or plants, plough and plant across the slope, and put in grass strips, stone lines or contour banks. Lead run-off down grassed channels, plug gullies with stones or brushwood, and avoid overgrazing.
  varieties:
    - Ground covers that both control erosion and give food are strawberries, creeping raspberry, lowbush blueberry, thyme, oregano and mint, with currants or hazel for deeper roots; in the tropics use pineapple, lemongrass and pigeon pea. Avoid crops that must be dug.
    - {text: "On a steep, sandy slope in a cold climate (zone 4), soil-building plants include Siberian pea shrub, sea buckthorn, buffaloberry, sweetfern, clover and alfalfa, with serviceberry, sand cherry, pine and bur oak. Check that none is invasive locally, and mulch and water for two years.", conditions: [temperate]}
  planting_method: For terrace cultivation in hilly areas, cut level benches along the contour, saving the topsoil to spread back. Slope them slightly inwards with a drain, and bind the risers with stone or grass. Grow paddy on the wet lower benches, maize, ginger and vegetables higher, and fruit trees on the steepest land.
