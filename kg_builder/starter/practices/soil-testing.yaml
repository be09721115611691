name: soil testing
kind: practice
category: soil care
aliases: [soil test, soil analysis, soil sample, soil sampling, soil health card, mitti janch, मिट्टी जांच, mitti jaanch, mitti parikshan]
facts:
  description:
    - A soil test measures the pH, nutrients, salts and organic matter in soil.
    - {text: "For soil testing in India, take slices 15 cm deep from 10–15 spots after harvest, mix them and dry a few handfuls in shade. Hand the sample in at the district soil laboratory or Krishi Vigyan Kendra. The report shows pH, salts, nutrients and the fertiliser needed.", conditions: [South Asia]}
  uses:
    - A soil test shows how much lime and fertiliser a crop really needs.
    - To take a soil sample from a field, dig V-shaped cuts 15 cm deep at 10–15 spots in a zigzag and take a thin slice from each. Mix them, quarter the heap down to about half a kilogram, dry it in shade and label it. Avoid bunds, manure heaps, tree shade and freshly fertilised ground.
    - Test field soil every two or three years, after harvest and before any fertiliser goes on. Sample separately any part that differs in colour, slope or crop growth, and tell the laboratory which crop comes next.
    - {text: "In India, soil and water are tested at district soil testing laboratories, Krishi Vigyan Kendras and agricultural universities, free or for a small fee. The Soil Health Card reports pH, salts, organic carbon and nine nutrients, with fertiliser advice for each crop.", conditions: [South Asia]}
    - {text: "On an Indian soil test report, pH of 6.5–8.5 and EC below about 1 dS/m are normal. Organic carbon under 0.5%, phosphorus under about 10 kg per hectare, potassium under about 120 kg per hectare and zinc under 0.6 ppm are low. Raise the fertiliser by a quarter where a nutrient is low.", conditions: [South Asia]}
  soil:
    - To sample soil, take 10–15 cores 15–20 cm deep in a zigzag across the plot, mix them, dry them in shade and send about 500 g to a laboratory.
    - Test soil every 2–3 years, after harvest and before adding fertiliser.
    - Extension services, agricultural universities, private laboratories and, in India, Krishi Vigyan Kendras test soil.
    - To judge soil texture, shake some in a jar of water; sand settles first, then silt, then clay.
    - In a jar test, shake soil with water and a little detergent and let it stand. Sand settles in about a minute, silt in a couple of hours and clay over a day or two. Mark each layer and compare the depths; one gritty layer under nearly clear water means sandy soil.
    - If your local extension office is not testing soil, post a sample to a university or private soil laboratory, many of which take samples from anywhere in the country. Ask for pH, phosphorus, potassium and organic matter, with advice for a garden.
    - To act on a soil test, correct the pH first, then add only the nutrients marked low. If phosphorus and potassium are high, stop adding manure and balanced fertiliser, and feed with nitrogen alone. Home nitrogen readings mean little, as levels change weekly.
  ph: Home kits give only a rough soil pH, and most crops want 6–7.
  toxicity: Ask for a lead test before growing food near old painted buildings, busy roads or industrial land.
  storage: A soil sample that is air-dried in shade and kept in a clean, labelled bag can be stored for several months with little change in pH, phosphorus or potash. Moist soil changes within days, especially its nitrogen, so dry it at once and send it within a week or two.
  planting_method: Take soil samples after harvest and before manuring, away from bunds, trees, channels and manure heaps. Sample to 15 cm for field crops, and in layers to about 1 m before planting an orchard. Test again every two or three years.
