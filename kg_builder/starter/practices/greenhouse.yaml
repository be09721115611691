name: greenhouse
kind: practice
category: growing system
aliases: [polyhouse, poly house, polytunnel, glasshouse, hoop house, high tunnel, green house, पॉलीहाउस, invernadero, 温室]
facts:
  description: A greenhouse is a structure of glass or clear plastic that traps warmth and shelters plants.
  uses:
    - A greenhouse extends the season, raises seedlings and protects crops from rain, wind and some pests.
    - A small greenhouse is worth it if you raise many seedlings or have cool summers, as it adds about a month at each end of the season. Unheated, it will not keep out hard frost, and it needs daily venting and watering. A cold frame is a cheap way to try one.
    - {text: "In India, the crops that pay best in a polyhouse are coloured capsicum, seedless cucumber, tomato, gerbera, carnation and rose. It needs good water, drip irrigation, insect net and an assured market. Apply to the horticulture department for subsidy before building.", conditions: [South Asia]}
    - In very rainy hills, a low-cost bamboo polyhouse or rain shelter lets tomato, capsicum and cucumber crop through the monsoon with far less blight. Roof it with UV-stabilised film and leave netted sides open for air.
  varieties:
    - Tomatoes, peppers and cucumbers suit a greenhouse in summer, and lettuce, spinach and other salads in winter.
    - A mini greenhouse on a shady porch suits lettuce, rocket, parsley, chives, mint, violas and begonias, and is good for rooting cuttings and hardening off seedlings. Anchor it against wind and unzip it on mild days. Unheated, it keeps off only light frost.
  planting_method:
    - Build a greenhouse on level, drained ground, anchor it well, and cover it with glass, twin-wall polycarbonate or UV-stabilised film of 150–200 microns.
    - To start using a greenhouse, site it level, in sun, out of strong wind and away from trees, near water. Fit an automatic vent opener and a maximum-minimum or wireless thermometer, hung in shade at plant height. Begin with seedlings in spring, tomatoes in summer and salads in autumn.
    - {text: "For greenhouse cultivation in India, a naturally ventilated polyhouse with insect net, raised beds and drip suits coloured capsicum, seedless cucumber, tomato and gerbera. Test the soil for nematodes and the water for salt, take training and find a market first. Ask the horticulture department about support before building.", conditions: [South Asia]}
  light:
    - Site a greenhouse where it gets at least 6 hours of sun, and use shade cloth in high summer.
    - Decorative, rainbow or frosted window film can go on a greenhouse, but it cuts the light, so keep it to one or two side panels and leave the roof clear. Check that it suits the glazing, as film made for glass can bubble on or damage polycarbonate.
  temperature:
    - Keep a greenhouse at about 18–27 °C by day, and open the vents before it gets hotter.
    - An unheated greenhouse is only 1–3 °C warmer than outside at night, so move tomatoes in only when it stays above about 10 °C.
    - A mini plastic greenhouse overheats quickly in sun and gives hardly any frost protection at night. Unzip it on bright days, tie it down, and bring tender plants and succulents indoors on cold nights. Shade plants for their first week in it.
    - To keep a small greenhouse frost-free, seal gaps, line it with bubble wrap and use an electric fan heater made for greenhouses, on a thermostat. Fleece over the plants adds a couple of degrees. Water barrels help a little, and candles are a fire risk.
    - To cool a greenhouse in summer, open the door and the roof vents early, hang shade cloth on the outside, wet the floor and run a fan. Above about 32 °C (90 °F), tomatoes and many other plants stop setting fruit.
    - Chickens are a poor way to heat a greenhouse. A hen gives off only about 10 watts, so it takes over a hundred to match one small heater, and the ammonia, dust and damp harm both plants and birds. Insulation and water barrels do more.
    - A closed greenhouse can pass 45 °C (113 °F) on one sunny day and cook the plants. Water and shade them, and wait a week before trimming. Those with green stems and live tips usually regrow and crop late. Open vents whenever it is over about 25 °C inside.
  water: Water greenhouse plants in the morning so that leaves are dry by night.
  control: To prevent mould and pests in a greenhouse, ventilate daily, space plants well, check new ones and clean it every year.
