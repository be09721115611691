name: aquaponics
kind: practice
category: growing system
aliases: [aquaponic]
facts:
  description: Aquaponics grows fish and plants in one loop of water, in which bacteria turn fish waste into plant food.
  uses: Aquaponics gives both fish and vegetables from little water and land.
  varieties: Tilapia, catfish, trout or goldfish suit aquaponics, with lettuce, basil and other greens.
  planting_method: Run a new aquaponic system for 4–6 weeks, until ammonia and nitrite read near zero, before stocking it fully.
  housing: Stock a home aquaponic tank with no more than 10–20 kg of fish per 1,000 litres, and aerate it constantly.
  optimal_ph: 6.4–7 in the water
  fertilizer: Aquaponic plants often need extra iron, potassium and calcium.
  toxicity: Most pesticides, including many organic ones, kill the fish in an aquaponic system.
  process_steps:
    - Fish eat feed in the tank and release ammonia into the water.
    - The water is pumped to a filter or grow bed.
    - Bacteria turn the ammonia into nitrite.
    - Other bacteria turn the nitrite into nitrate.
    - Plant roots take up the nitrate.
    - The cleaned water flows back to the tank.
