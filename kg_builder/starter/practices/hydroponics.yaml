name: hydroponics
kind: practice
category: growing system
aliases: [hydroponic, soilless culture, Kratky, deep water culture, हाइड्रोपोनिक्स, hidroponía, 水培]
facts:
  description: Hydroponics is growing plants without soil, with their roots fed by nutrients dissolved in water.
  uses: Hydroponics gives fast growth in a small space with much less water than field growing.
  varieties: Lettuce, basil and other leafy greens are the easiest hydroponic crops, followed by tomatoes, cucumbers and strawberries.
  planting_method: The simplest hydroponic set-up is a seedling in a net pot over a lightproof tub of nutrient solution, with an air gap for the upper roots.
  fertilizer: Use a complete hydroponic nutrient, at an EC of about 1.2–1.8 mS/cm for greens and 2–3.5 for tomatoes, as garden fertilisers lack some elements.
  optimal_ph: 5.5–6.5 in the nutrient solution
  water: Top up a hydroponic tank with water as it falls, and replace the solution every 2–3 weeks.
  temperature: Keep hydroponic solution at 18–24 °C.
  control: Prevent root rot and algae in hydroponics by keeping the solution cool, aerated and dark, and cleaning between crops.
