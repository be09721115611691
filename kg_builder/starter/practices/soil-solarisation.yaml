name: soil solarisation
kind: practice
category: crop protection
aliases: [soil solarization, solarization, solarisation, solarizing]
facts:
  description: Soil solarisation is heating moist soil under clear plastic in the sun.
  uses: Solarisation kills many weed seeds, nematodes and disease fungi in the top 10–15 cm of soil.
  control: To solarise soil, level and soak it, cover it tightly with thin clear plastic, bury the edges and leave it for 4–6 weeks.
  planting_time: Solarise in the hottest, sunniest part of the year.
  temperature: Solarisation needs the topsoil to reach about 45–55 °C, so it works poorly in cool, cloudy climates.
  soil: Avoid deep digging after solarising, as it brings up live weed seeds.
  weeds: Deep-rooted perennials such as nutsedge and bindweed often survive solarisation.
  planting_method: To solarise a garden bed, use clear plastic, not black, about 25–100 microns (1–4 mil) thick; a painter's sheet or old greenhouse film will do. Water the soil, stretch the sheet tight, bury the edges and leave it for 4–6 of the hottest weeks. In cool climates, a black tarp left for months works better.
