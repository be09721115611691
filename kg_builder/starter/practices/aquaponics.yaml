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
