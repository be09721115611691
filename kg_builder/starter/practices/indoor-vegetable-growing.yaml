name: indoor vegetable growing
kind: practice
category: growing system
aliases: [growing food indoors, windowsill garden, indoor herb garden]
facts:
  description: The easiest food to grow indoors is microgreens, lettuce, spring onions, basil, mint and chives. Use drained pots at your sunniest window, or under an LED light for 14–16 hours a day. Tomatoes and peppers need dwarf varieties, a strong lamp and hand pollination.
  size: A herb garden can be as small as three or four 15 cm (6 in) pots on a sunny sill, or one 60 cm (2 ft) window box. Keep mint in its own pot, and separate thirsty basil and parsley from thyme and rosemary.
  planting_method: To get the fastest growth indoors, improve the light first, then keep plants at 20–25 °C (68–77 °F) with a gentle fan, roomy pots and regular weak feeding. Extra fertiliser cannot make up for dim light.
