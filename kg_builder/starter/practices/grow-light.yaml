name: grow light
kind: input
category: treatment
aliases: [grow lamp, LED grow light, plant light, growlight]
facts:
  description: A grow light is an electric lamp that replaces or adds to sunlight for plants.
  uses:
    - Grow lights raise sturdy seedlings and keep herbs, salads and houseplants growing indoors.
    - To work out what a grow light costs to run, multiply its watts by the hours and divide by 1,000. A 40 watt LED on for 16 hours uses 0.64 kilowatt-hours a day, or about 19 a month.
    - Grow lights work just as well for plants in soil as in hydroponics, whatever the packaging shows. Hang a full-spectrum LED at the maker's recommended height, run it 12–16 hours a day, and check the soil more often, as it dries faster.
    - Mirrors, foil and white boards help indoor plants a little by returning stray light, but cannot replace a sunny window or grow light. Flat white paint or Mylar spreads light most evenly. Mirrors and crumpled foil can make hot spots.
  varieties:
    - A white full-spectrum LED is the best grow light for most people, and an ordinary LED shop light is enough for seedlings.
    - When choosing a grow light, go by real power and coverage. A 1.2 m (4 ft) white LED shop light of about 40 watts and 4,000 lumens, at 4,000–6,500 K, covers one or two seed trays. Fruiting plants need a panel of 100 watts or more. Small clip-on wands are mostly too weak.
    - An ordinary white LED or fluorescent bulb works as a grow light for low-light houseplants and a few seedlings, if it gives about 1,500 lumens or more and stands 15–30 cm (6–12 in) from the leaves for 12–14 hours a day. Incandescent, heat and UV bulbs are no use.
    - Purple red-and-blue grow lights work, but are no better than white full-spectrum LEDs and make it hard to see pests and leaf colour. T5 fluorescent tubes are good for seedlings, though they use more power and dim with age.
  light:
    - Run grow lights for 14–16 hours a day for seedlings and 10–12 for houseplants, on a timer.
    - Leggy plants need the grow light closer or brighter, and bleached leaves mean it is too close.
    - Allow roughly 150–250 watts of LED light per m² for seedlings and greens, and 300–400 for fruiting crops.
    - On a grow light with colour modes, blue light keeps growth compact, red drives growth and flowering, and plants do best with both. Use the white or all-on setting, as brightness matters more than colour. Plants need no ultraviolet lamp.
    - Grow lights can run at night and be off by day, as long as the timing is regular and the plants get 6–8 hours of darkness. Do not leave lights on for 24 hours, which injures tomatoes and some other plants.
    - Most seeds need warmth, not light, to germinate, so the height of the grow light does not matter until they sprout. Switch it on as soon as the first shoot shows, 5–15 cm (2–6 in) above for tubes and 30–60 cm (1–2 ft) for strong panels, and raise it as they grow.
    - Houseplants and herbs under a grow light need about 12–14 hours a day. Put succulents and herbs 15–30 cm (6–12 in) from the lamp, and foliage plants 30–60 cm (1–2 ft). Strength falls off quickly with distance, so a ceiling light does little.
    - Signs that a grow light is too close or strong are bleached, yellow or purple top leaves, crisp edges and upward curling. Raise it by 10–15 cm (4–6 in) or dim it. If the back of your hand feels hot at leaf level, it is too near.
  spacing: Hang tubes and weak LEDs 5–15 cm above the leaves, and powerful LED panels 30–60 cm above.
  toxicity: "A grow light that pops, melts, flickers or smells of burning is faulty and a fire risk: unplug it and do not use it again. Buy safety-certified fixtures, keep within the lamp holder's wattage, keep plugs away from water and use a socket with ground-fault (RCD) protection."
