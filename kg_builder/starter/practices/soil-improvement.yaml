name: soil improvement
kind: practice
category: soil care
aliases: [improving soil, amending soil, soil amendment, poor soil, compacted soil, hard soil, rocky soil]
facts:
  description:
    - To turn poor dirt into good garden soil, add organic matter. Fork in 5–8 cm (2–3 in) of compost or rotted manure once, then keep it mulched, add a thinner layer yearly and stay off it when wet. Get a soil test before adding lime or minerals. Expect a clear change in two or three years.
    - Soil is about 45% mineral particles, 5% organic matter and 50% pores holding air and water. Humus is the dark, stable remains of decayed plants and animals. A few centimetres of topsoil take centuries to form.
    - The layers or horizons of soil are surface litter (O), dark topsoil (A), paler subsoil (B), weathered parent rock (C) and bedrock (R). Most roots and soil life are in the topsoil.
    - Sand has the largest soil particles (0.05–2 mm) and feels gritty, silt is finer and feels floury, and clay is the finest (under 0.002 mm) and feels sticky. Loam is a balanced mixture of the three.
  soil:
    - To fix hard, compacted soil, wait until it is just moist, lever it open with a garden fork to about 25 cm (10 in), and work in compost. Then mulch, keep to paths and grow deep-rooted cover crops. On very hard builder's ground, raised beds are quicker.
    - Small stones in soil do no harm, except to carrots and other long roots, so go ahead and plant. Rake them off seed rows, lever out those bigger than a fist with a fork or mattock, and sieve only where needed. On very rocky ground, build raised beds.
    - Clumps and clods in a new bed are normal, especially in clay dug while wet. Let them dry until they crumble, break them with a rake and cover with compost. Transplants cope with lumpy soil; only small seeds need a fine surface.
    - White or grey threads and mould in garden soil, compost or under mulch are nearly always harmless fungi that rot wood and leaves, and are a sign of living soil. Leave them or mix them in. Be concerned only if they coat the roots or stem base of a dying plant.
    - Kitchen scraps improve soil best after composting. You can also bury chopped fruit and vegetable waste 20–30 cm (8–12 in) deep and plant over it a month or two later. Do not leave scraps on the surface or in pots, where they draw flies and rats.
    - To level uneven ground, strip the turf and topsoil, move soil from the high spots to the low, firm it in layers and put the topsoil back, sloping gently away from buildings. Water and let it settle for a few weeks before the final raking.
    - To raise the fertility and organic carbon of a field, add 4–5 tonnes of manure or compost per acre each year, keep crop residues instead of burning them, grow a green manure and put a pulse in the rotation. Fertilise by soil test. Expect gradual improvement over three to five years.
    - "Good garden soil is dark and crumbly, smells earthy, holds worms and drains within hours of rain. Squeeze a moist handful: sand falls apart, clay makes a sticky ribbon and loam holds but crumbles at a poke. Compost improves all three."
    - Topsoil is mineral soil for filling and levelling; compost is rotted organic matter for improving soil; bagged garden soil is a blend of the two; and potting mix is a light, soilless medium for containers. Fill dirt is subsoil and grows little.
    - Soil that cracks or forms a hard crust when dry is high in clay or silt and low in organic matter. Break the crust gently, water slowly and keep it covered with compost and mulch.
    - Worms move into a new bed by themselves once it is moist and has compost and mulch, so there is no need to buy them. Few are seen in dry, cold or freshly tilled soil.
    - Grey or bluish soil that smells sour has been waterlogged for a long time. Improve the drainage or build raised beds before planting. A green film on the surface is harmless algae, and shows damp and compaction.
    - To improve sandy soil, dig in 5–8 cm (2–3 in) of compost or rotted manure, add more each year and keep it mulched. Water and feed little and often, as both drain away fast.
    - Leave the roots of healthy old annuals and vegetables in the ground to rot, cutting the stems off at soil level. Pull out and bin only those that were diseased or have swollen, knotted roots.
    - Shop-bought mycorrhizal and microbe products seldom make a difference in ordinary garden soil, which already has plenty. Compost, mulch and less digging do more for soil life.
    - Do not dig fresh wood chips, sawdust or straw into a bed that you are about to plant, as they take up nitrogen while they rot. If it is already done, add extra nitrogen fertiliser for a season or two.
    - To prepare a bed in autumn for spring, clear the weeds, spread 5–8 cm (2–3 in) of compost or manure, and cover it with leaves or cardboard. By spring it will be ready to plant with little or no digging.
    - Around a newly built house, the soil is often compacted subsoil and rubble under a skin of topsoil. Dig out the debris, break up the hard layer, and mix in plenty of compost before planting. Test the pH, as mortar makes it alkaline.
    - Bought topsoil varies widely, so see it before ordering. Good topsoil is dark, crumbly, screened and free of weed roots and rubbish. Mix the first layer into the ground beneath, so that water and roots pass between them.
    - Biochar and plain lump charcoal can help poor, sandy soil to hold nutrients if mixed with compost first, but do little for good garden soil. Never use barbecue briquettes or their ash.
    - Soil only 15 cm (6 in) deep over rock or rubble will grow lettuce, radishes, strawberries, thyme, sedum and small annuals, with frequent watering. Remove or pierce any buried plastic so that it drains. Build up to 30 cm or more for most vegetables and perennials.
    - Garden soil does not wear out or need replacing. Refresh it each year with 3–5 cm of compost, keep it mulched, and test it every few years. Dig it out and replace it only if it is contaminated or mostly rubble.
  ph:
    - If soil pH tests high after planting, it is not too late. Confirm it with a better test, as cheap probes are unreliable; most plants are fine up to about 7.5. Use rainwater and an acidifying fertiliser, and work in sulphur, which takes some months to act.
    - Ground chalk or garden lime raises soil pH slowly, starting within a few weeks in moist soil and taking two to six months for its full effect. Fine powder mixed through the soil acts fastest. Use very little in pots, and retest before adding more.
    - To make soil more acid, work in elemental sulphur some months before planting, at the rate given by a soil test. Pine needles, coffee grounds and vinegar have little lasting effect. On chalky soil, grow acid-loving plants in pots instead.
