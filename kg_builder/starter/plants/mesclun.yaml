name: mesclun
kind: crop
category: vegetable
aliases: [salad greens, salad leaves, salad mix]
facts:
  description: Mesclun is a mixture of young salad leaves, such as lettuce, rocket, endive and mustard.
  planting_method: Sow mesclun thinly, about 0.5 cm deep, every two or three weeks in cool weather.
  time_to_harvest: 21–40 days
  harvest: Cut mesclun at 8–12 cm tall, about 2.5 cm above the soil, and it will regrow once or twice.
  origin: Mesclun comes from Provence in southern France.
  uses: Mesclun is grown for mixed baby salad leaves.
  planting_time: Plant mesclun in spring and autumn, sowing a little every two weeks.
  light: Mesclun grows best in sun, with part shade in hot weather.
  water: Water mesclun lightly and often, so that the soil never dries out.
  soil: Mesclun grows best in moist but well-drained soil rich in organic matter.
  optimal_ph: 6–7
  optimal_temperature: 10–21 °C
  fertilizer: Feed mesclun with compost before sowing and a weak liquid feed after each cut.
  lifespan: Mesclun is grown as an annual.
  pests: The main pests of mesclun are slugs, flea beetles and aphids.
  diseases: The main diseases of mesclun are damping off and downy mildew.
  storage: Mesclun keeps for about five days in a fridge, washed and dried.
  sowing_depth: 0.3–0.6 cm
  germination_time: 3–10 days
  weeds: Weed mesclun by hand before each cut, so that no weeds end up in the salad.
  shade_tolerance: Mesclun tolerates part shade, and crops with about four hours of sun a day.
