name: soil testing
kind: practice
category: soil care
aliases: [soil test, soil analysis, soil sample, soil sampling, soil health card, mitti janch, मिट्टी जांच]
facts:
  description: A soil test measures the pH, nutrients, salts and organic matter in soil.
  uses: A soil test shows how much lime and fertiliser a crop really needs.
  soil:
    - To sample soil, take 10–15 cores 15–20 cm deep in a zigzag across the plot, mix them, dry them in shade and send about 500 g to a laboratory.
    - Test soil every 2–3 years, after harvest and before adding fertiliser.
    - Extension services, agricultural universities, private laboratories and, in India, Krishi Vigyan Kendras test soil.
    - To judge soil texture, shake some in a jar of water; sand settles first, then silt, then clay.
    - In a jar test, shake soil with water and a little detergent and let it stand. Sand settles in about a minute, silt in a couple of hours and clay over a day or two. Mark each layer and compare the depths; one gritty layer under nearly clear water means sandy soil.
    - If your local extension office is not testing soil, post a sample to a university or private soil laboratory, many of which take samples from anywhere in the country. Ask for pH, phosphorus, potassium and organic matter, with advice for a garden.
  ph: Home kits give only a rough soil pH, and most crops want 6–7.
  toxicity: Ask for a lead test before growing food near old painted buildings, busy roads or industrial land.
