name: grow light
kind: input
category: treatment
aliases: [grow lamp, LED grow light, plant light, growlight]
facts:
  description: A grow light is an electric lamp that replaces or adds to sunlight for plants.
  uses: Grow lights raise sturdy seedlings and keep herbs, salads and houseplants growing indoors.
  varieties: A white full-spectrum LED is the best grow light for most people, and an ordinary LED shop light is enough for seedlings.
  light:
    - Run grow lights for 14–16 hours a day for seedlings and 10–12 for houseplants, on a timer.
    - Leggy plants need the grow light closer or brighter, and bleached leaves mean it is too close.
    - Allow roughly 150–250 watts of LED light per m² for seedlings and greens, and 300–400 for fruiting crops.
  spacing: Hang tubes and weak LEDs 5–15 cm above the leaves, and powerful LED panels 30–60 cm above.
