name: container gardening
kind: practice
category: growing system
aliases: [container garden, balcony garden, terrace garden, grow bag, fabric pot, terrace gardening, maadi thottam]
facts:
  description: Container gardening is growing plants in pots, tubs or bags.
  uses: Containers let you grow on balconies, roofs and paving, and move tender plants indoors.
  varieties:
    - Herbs, salad leaves, radishes, chillies, bush tomatoes, dwarf beans and strawberries all do well in containers.
    - For window boxes, railing planters and hanging baskets in full sun, plant geraniums, petunias, calibrachoa, verbena, lantana or trailing herbs. In shade use begonias, impatiens, fuchsias, coleus and ivy. Fix boxes on strong brackets with a drip tray, water daily in heat and feed weekly.
    - For pots by a shaded front door or porch, use begonias, impatiens, coleus, caladiums, fuchsias, ferns or hostas; red begonias and impatiens flower all summer. Box, yew, skimmia and camellia give year-round structure. Pots under an overhang need watering even in wet weather.
    - Good small trees for pots are Japanese maple, bay, olive, dwarf crab apple, dwarf conifers and, if brought in for winter, citrus. Use a container at least 45–60 cm (18–24 in) wide with a loam-based mix, and refresh the top layer each spring.
    - For winter pots, use dwarf conifers, skimmia, heathers, hellebores, ivy, pansies and ornamental cabbage, with spring bulbs planted beneath. Choose frost-proof containers, and raise them so that they drain.
  size:
    - Allow a pot of 3–5 litres for herbs and lettuce, 10–20 litres for a pepper and 20–40 litres for a tomato.
    - As a guide to pot depth, allow 15 cm (6 in) for lettuce, chamomile, small herbs and most bedding plants, 20–30 cm (8–12 in) for beans, chard, peppers and perennials, and 35–45 cm (14–18 in) for tomatoes, squash, dahlias and shrubs. Bigger pots need less watering.
    - A grow bag or pot takes about 3.8 litres (0.13 cubic feet) of soil for each US gallon. A 5-gallon bag needs 0.7 cubic feet, a 7-gallon 0.9, a 10-gallon 1.3, a 15-gallon 2 (57 litres) and a 25-gallon 3.3. Buy a little extra for settling.
    - A 2–3 gallon (8–11 litre) pot or bucket will grow one pepper, dwarf tomato, chard or kale, three bush beans or lettuces, two strawberries, a clump of herbs, or radishes and short carrots. Drill drainage holes and water daily in heat. Full-size tomatoes and squash need at least 5–10 gallons.
    - A tiny pot of under a litre is too small for most vegetables. Use it for microgreens, cress, pea shoots, a few spring onions or one small thyme or basil plant, and check the water daily.
  soil:
    - Fill containers that have drainage holes with potting mix, as garden soil packs down in pots.
    - Soil in planters sinks as it rots down. For annuals, just top it up and mix. For a shrub or perennial, lift the root ball and add mix underneath, so that the stem is not buried.
  water:
    - Water containers when the top 2–3 cm is dry, which can be daily in hot weather.
    - Water pots on a porch or balcony when the top 2–3 cm (1 in) is dry, until it runs from the bottom; in summer that may be daily, and pots under a roof get no rain. Terracotta, fabric and small pots dry much faster than plastic or glazed ones.
    - Hanging baskets dry out quickly and may need water twice a day in heat. Lift one to judge its weight, and dunk it in a bucket if it has dried. Feed weekly, and cut straggly plants back by a third in midsummer.
    - If an outdoor pot fills with rainwater, its holes are missing or blocked. Tip off the water, clear or drill the holes, remove the saucer and raise the pot on feet. Roots begin to die after a day or two under water.
  fertilizer:
    - Feed container plants with a liquid fertiliser every 1–2 weeks from about a month after planting.
    - Potted plants need regular feeding because watering washes nutrients out. Give a balanced liquid fertiliser every one or two weeks in the growing season, changing to tomato feed for flowers and fruit, or mix in slow-release granules in spring. Feed houseplants about monthly, and stop in winter.
  light:
    - Fruiting crops in pots need 6–8 hours of sun, and leafy ones about 4.
    - On a balcony or porch that gets no direct sun, grow ferns, hostas, ivy, begonias, impatiens and houseplants in summer. Mint, parsley and lettuce manage in bright shade, but tomatoes and peppers will not crop.
    - Keep plants at least 1–2 m from a tumble dryer, boiler or air-conditioner vent. The blasts of hot air and lint scorch leaves and dry pots quickly. If there is no other place, fit a deflector or screen and try tough herbs such as rosemary and thyme.
  planting_method: To start a container garden, choose the biggest pots you can, with drainage holes, and fill them with potting mix. Match plants to the hours of sun, check the water daily in summer and feed from a month after planting. On a hot driveway or patio, use pale pots and raise them on feet.
  companions:
    - Different plants can share one pot or planter if they want the same sun and water and each has room. Lavender, thyme and sage go together, as do tomato and basil, or petunias and verbena. Keep mint alone, and do not mix succulents with thirsty plants. Mixing early and late bloomers lengthens the display.
    - Herbs and flowers can share a window box if they like the same conditions. Put basil, parsley and chives with violas or marigolds, or thyme and sage with dianthus. A 90 cm (3 ft) box holds four or five plants, sown direct or bought; use untreated flowers beside herbs.
  container:
    - Fabric pots and grow bags drain well, stop roots circling and store flat, and large ones work as cheap raised beds for several seasons. Buckets with holes drilled in them hold water longer, which is better in hot, dry weather. Woven or non-woven polypropylene shopping bags work too, but crumble in sun after a season or so.
    - A pot with no drainage hole is best drilled, or used as a cover for a plain plastic pot that you lift out to water. Rocks or charcoal in the bottom do not replace a hole. For a large planter, drill holes 1–2 cm (½–¾ in) wide about every 15 cm (6 in).
    - Line a wooden planter or half barrel with plastic on the sides only, to slow rot, and keep the drainage holes open. For gaps between boards, landscape fabric, hessian or fine mesh holds the soil in and lets water out.
    - To fill a very large planter cheaply, put upturned pots or coarse branches in the bottom and leave at least 30–45 cm (12–18 in) of potting mix on top. Shrubs and trees need mix all the way down. Old barrels, tubs and boxes make good planters once they have holes.
    - Terracotta pots breathe and dry fast, which suits succulents, herbs and anyone who overwaters, but they can crack in frost. Plastic and glazed pots hold water longer. Black and metal pots can overheat roots in full sun.
    - Putting rocks, gravel or broken crocks in the bottom of a pot is unnecessary and takes up root room. Fill it with potting mix throughout, and cover large holes with a scrap of mesh or a coffee filter.
    - To drill a drainage hole in a ceramic or terracotta pot, use a diamond or tile bit at low speed, with no hammer action, keeping the spot wet. Wear eye protection. Plastic and metal take an ordinary bit.
    - Self-watering pots and wicking beds suit thirsty plants such as tomatoes, salads and summer flowers, but keep succulents, lavender and snake plants too wet. Use a light potting mix, water from the top until roots establish, and keep the overflow clear.
    - For a good-looking mixed pot, combine one tall plant, a few mounding ones and some trailers that all like the same light. A 30 cm (12 in) pot or basket holds three to five bedding plants. Leave 2–3 cm (1 in) below the rim for watering.
    - To stop tall pots blowing over, use wide, heavy containers or stand them inside heavier ones, group them and tie tall plants to a rail. On a windy balcony, a mesh screen cuts both damage and drying.
    - Coir liners in baskets drain very fast, so put a saucer or a pierced piece of plastic in the bottom before filling. Replace liners when they thin, usually every year or two.
    - To protect a deck or balcony floor from pots, stand them on feet or wheeled stands with saucers, so that air passes beneath. Wet soil is very heavy, so use light mix, and keep the biggest pots near the wall.
    - To clean old pots, scrub off soil and salt crust in hot, soapy water, and disinfect any that held a diseased plant. White or green patches on terracotta are harmless. Store clay pots dry over winter.
    - You can make larger pots for potting on from yoghurt tubs, milk cartons, cut-down bottles and food buckets, with holes punched in the base. Nurseries and landscapers often give used pots away.
    - Storage totes and 20 litre (5 gallon) buckets make cheap vegetable planters. Drill several holes in the base, fill with potting mix and grow one tomato or pepper to a bucket. Choose opaque plastic, and expect it to go brittle in a few years.
    - Pallet and gutter planters hold very little soil, so they suit only lettuce, herbs, strawberries and succulents, and need daily water. Use clean pallets marked HT, lined with fabric.
    - At the end of the season, empty pots of annuals onto the compost heap or a bed, or keep the mix dry for reuse. Bring in terracotta and glazed pots, or turn them over, as wet soil cracks them when it freezes.
    - Sub-irrigated planters such as the EarthBox wick water up from a reservoir and crop tomatoes, peppers and cucumbers very well. Fill them with peat or coir potting mix, never garden soil, keep the overflow hole clear, and plant only two large plants to a box.
    - Green algae, moss or a white crust on the outside of fabric or clay pots is harmless to the plants, and comes from constant damp and mineral salts. Scrub it off with a brush and water, and space or raise the pots so that their sides dry.
  toxicity:
    - Do not grow food or store irrigation water in drums that held oil, fuel, coolant or unknown chemicals, as residues cannot be washed out reliably, and never cut such drums. Use food-grade barrels and buckets. Tyres slowly shed zinc and other chemicals, so keep them for flowers.
    - Plastics marked 2 (HDPE) or 5 (polypropylene), such as food buckets and most storage bins, are considered safe for planters and plant labels. Replace them when sunlight makes them brittle.
  temperature: Roots in pots get much colder than in the ground, so choose plants two hardiness zones tougher than yours to stay outside all winter. Dwarf spruce, juniper, mugo pine, sedum and houseleeks are very hardy. Use large frost-proof pots, grouped by a wall, and water during thaws.
  pests: Woodlice, millipedes, earwigs and springtails gather under pots because it is damp, and mostly eat dead matter. Raise pots on feet, empty the saucers and sweep up debris; no spray is needed. Remove any slugs hiding with them.
  symptoms: Container plants that do well at first and then yellow and stall in midsummer have usually used up the fertiliser and filled the pot with roots. Soak them thoroughly, start a weekly liquid feed, and pot on or thin them.
  planting_time: {text: "For terrace gardening on the Indian plains, grow okra, gourds, cluster bean and amaranth in summer; brinjal, chilli, beans and gourds in the monsoon; and tomato, radish, carrot, spinach, coriander and methi in winter. Use grow bags of soil, compost and coir pith in six hours of sun.", conditions: [South Asia]}
