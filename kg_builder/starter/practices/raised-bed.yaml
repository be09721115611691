name: raised bed
kind: practice
category: growing system
aliases: [raised garden bed, raised garden, planter box, garden box]
facts:
  description: A raised bed is a growing area built up above the ground, usually in a frame.
  uses:
    - Raised beds drain well, warm early, are never trodden on and let you garden over poor soil.
    - Raised beds are worth building where the soil is wet, rocky, contaminated or paved, or where bending is hard. On decent soil, growing in the ground is cheaper, needs less water and crops just as well.
  planting_method:
    - Build a raised bed of cedar, larch, brick or metal on level ground in full sun, and lay cardboard over any grass before filling it.
    - Leave the bottom of a raised bed open, with wire mesh if burrowing animals are a problem, and never seal it with plastic.
    - A raised bed on concrete should be at least 30–45 cm deep, with gaps for water to drain.
    - For a first raised bed, pick a level spot with six or more hours of sun near a tap. Make it at most 1.2 m (4 ft) wide and about 30 cm (12 in) deep, open at the bottom, and fill it with topsoil and compost. Put tall crops where they will not shade the rest, mulch and do not overcrowd.
    - The best wood for raised beds and planter boxes is naturally rot-resistant cedar, redwood, larch or oak, which lasts about 10–15 years. Untreated pine or fir is cheaper and lasts 3–7. Use boards 4–5 cm (2 in) thick, and replace them when they go soft; thin plywood bows and falls apart quickly.
    - Cheap materials for raised bed walls include logs, concrete blocks, old bricks, corrugated metal and pallets stamped HT (never MB). Vinyl fencing, fabric and thin panels bulge under wet soil unless well braced. A mound of soil 15–20 cm (6–8 in) high with no sides works too.
    - A raised bed does not need a liner. On the bottom, plain cardboard smothers grass and weeds and then rots, and wire mesh keeps out voles and gophers. Plastic underneath blocks drainage and weed fabric blocks roots. Plastic on the inner sides only can help wood to last.
    - You can put a raised bed straight over clay or poor soil. Loosen the ground with a fork, mix in some compost so that there is no sharp boundary, and fill to at least 30 cm (12 in). Double digging is not necessary. Use a fabric barrier only if the soil is contaminated.
    - A raised bed can go on top of old mulch or wood chips. A thin layer can stay and will rot, provided that 20–30 cm (8–12 in) of soil goes over it. Rake out a thick layer, reuse it on top, and remove any plastic or fabric beneath.
    - For a raised bed on concrete or paving, line the bottom with landscape fabric or hessian to keep the soil in, leave gaps for water to escape and fill 30–45 cm (12–18 in) deep with a light mix. Expect to water more often, and some staining of the surface.
    - Do not pile a raised bed's soil against a house wall or wooden fence, as it causes damp and rot and lets in termites. Give the bed its own back, leave a gap of 30 cm (12 in) or more, and keep vents and the damp-proof course clear.
    - On a slope, run raised beds across the fall and level each one by digging in the high side or building up the low side. Stake the downhill wall well. On flat ground, the direction that a bed faces matters little.
    - "To make a wooden raised bed last, use thick boards and outdoor screws, and brace sides longer than 1.8 m (6 ft). Sealing is optional: use raw linseed or tung oil, or an exterior stain on the outside only, and let it cure before filling."
    - Do not put a layer of gravel or rocks in the bottom of a raised bed, as it does not improve drainage and gets in the way of roots. Soil should sit directly on loosened ground.
    - You can plant in a new raised bed as soon as it is filled. Water the soil in layers as you go, so that it settles, and fill nearly to the top, as it will sink several centimetres. Wait a few weeks only if you used fresh manure.
    - To stop soil washing out under the sides of a raised bed, level the ground so that the boards sit tight, and line the gaps with cardboard, hessian or a strip of landscape fabric.
    - To keep grass from creeping into raised beds, surround them with paths of cardboard and wood chips at least 45 cm (18 in) wide. This also saves strimming.
    - A trellis down the centre of a raised bed can carry climbers on both sides. Run it north to south so that each face gets sun, and stagger the plants. If it must run east to west, use the shaded side for lettuce and other leafy crops.
  size:
    - Make a raised bed no more than 1.2 m wide and 20–45 cm deep, with paths of 45–60 cm.
    - A raised bed 15–20 cm (6–8 in) deep is enough for most crops if it is open to the soil below. On paving or over a barrier, allow 30 cm (12 in) for salads and beans, and 45 cm (18 in) for tomatoes and root crops. Higher beds are mainly for comfort.
    - If a raised bed is too wide to reach across, lay stepping stones or a plank path through it, or cut a keyhole path into one side. Put crops that need little attention, such as squash, garlic or perennials, in the middle, and sow any spare area with a cover crop.
  soil:
    - Fill a raised bed with about 2 parts topsoil to 1 part compost.
    - Multiply length by width by depth to find the soil for a raised bed; one of 1.2 by 2.4 m and 30 cm deep takes about 860 litres.
    - Revive a sunken or compacted raised bed by loosening it with a fork and adding 3–5 cm of compost each year.
    - To fill a deep raised bed cheaply, put logs, branches, leaves and upturned turf in the bottom third to half, then at least 25–30 cm (10–12 in) of topsoil mixed with compost. Buy soil in bulk, not bags, and ask about municipal compost. Top up as it sinks.
    - The best soil for a raised bed is about 60% screened topsoil, 30% compost and 10% fine bark or other coarse material, mixed together. Topsoil alone packs hard, and pure compost or potting mix shrinks and dries out. To amend a bed of plain topsoil, fork in 5–8 cm (2–3 in) of compost.
    - To work out how much soil a raised bed needs, multiply length by width by depth in feet and divide by 27 for cubic yards, or use metres for cubic metres. A bed 8 by 4 ft and 1 ft deep takes 32 cubic feet, about 1.2 cubic yards. Add a tenth for settling.
    - To restart an old or inherited raised bed, keep the soil. Dig out weeds and grass with their roots, repair the boards, loosen the soil with a fork and add 5–8 cm (2–3 in) of compost with a general fertiliser. You can plant straight away, then mulch.
    - A mat of fine, woody roots in a raised bed comes from a nearby tree, which steals water and food. Cut round the bed with a spade each year, move it, or raise it off the ground on a solid, drained base.
    - There is no need to replace the soil in a raised bed each year. In autumn, cut off old plants and cover it with leaves or compost. In spring, top up with compost, adding topsoil too if it has sunk a lot, and some fertiliser.
    - To top up a raised bed that already has perennials in it, add no more than 3–5 cm (1–2 in) a year, keeping it off the crowns. For more than that, lift the plants while dormant, fill the bed and replant.
  water:
    - Raised beds dry out faster than open ground, so mulch them and check them daily in summer.
    - A raised bed that turns into a swamp after rain has a sealed base, compacted ground beneath or too fine a fill. Slit or remove any plastic, drill holes low in the sides, fork the ground below and mix in coarse compost or bark. Divert any runoff that flows towards it.
    - A raised bed in summer usually needs a deep watering every one to three days, and more often if it is shallow or on legs. Drip line under mulch is easiest. Dig down to check, as new mix can stay dry beneath a wet surface.
  toxicity:
    - Do not build vegetable beds from creosoted sleepers or old arsenic-treated timber.
    - Modern pressure-treated wood, preserved with copper compounds, is considered safe for raised vegetable beds, as very little reaches the crops. Avoid timber from before about 2004, which may contain arsenic, and old railway sleepers. Line the sides with plastic if you want extra assurance; certified organic growers may not use treated wood.
    - Concrete blocks, bricks and galvanised steel are all considered safe for vegetable beds. New concrete may raise the pH slightly next to it. Avoid old painted wood, which may carry lead, and stained or chemically treated pallets.
  varieties:
    - Galvanised metal raised beds last longest, often 20 years, and do not overheat the soil much; wood is cheaper and easy to build to size. Beds on legs suit anyone who cannot bend or uses a wheelchair, but dry out fast and need potting mix. Whichever you choose, aim for 30 cm (12 in) of soil.
    - Easy crops for raised beds are lettuce, radishes, bush beans, chard, carrots, herbs, tomatoes and peppers. Give one bed to tall or trellised crops, one to roots and onions and one to greens, and swap them each year. Sprawling pumpkins and maize take too much room.
    - Easy flowers for a first raised bed are zinnias, marigolds, cosmos, calendula, snapdragons and dwarf sunflowers, sown or planted after the last frost. Put tall kinds at the back and alyssum or nasturtiums at the edge. Coneflower and black-eyed Susan return each year.
  temperature:
    - Raised beds warm early by themselves, but to plant a week or two sooner, pull off the mulch and cover the soil with clear or black plastic for two weeks. Plant tomatoes, beans and squash when the soil is about 16 °C (60 °F).
    - A plastic cover or cold frame over a raised bed needs ventilation, as it can overheat within an hour of sunshine. Prop it open on sunny days above about 10 °C (50 °F), and close it before evening. Fleece and mesh covers breathe by themselves.
  pests: To keep gophers, moles and voles out of a raised bed, staple galvanised hardware cloth with 6–13 mm (¼–½ in) holes across the bottom before filling. Chicken wire has holes that are too large, and soon rusts.
  symptoms: Plants that stay small and yellow in a newly filled raised bed are usually short of nitrogen, because woody or unfinished bagged mix ties it up. Give a liquid feed weekly, check that water is soaking right down, and test the soil if they do not green up.
  spacing: In a raised bed you can ignore the row spacing on seed packets, and use the distance between plants in every direction. A bed 1.2 by 2.4 m (4 by 8 ft) holds about six to eight staked tomatoes, or 30 lettuces, or two or three courgettes.
