name: stem cutting
kind: practice
category: planting
aliases: [rooting cuttings, taking cuttings, water propagation, esqueje, 扦插]
facts:
  description: A stem cutting is a piece of shoot that is rooted to make a copy of the parent plant.
  uses: Cuttings are a cheap way to multiply herbs, shrubs, vines and houseplants.
  propagation:
    - Cut a healthy 10–15 cm shoot just below a leaf joint, strip the lower leaves, push it into damp, gritty mix and cover it with a clear bag.
    - Soft cuttings root in 2–6 weeks and hardwood cuttings in several months; rooting hormone helps woody ones.
    - Mint, basil and pothos root in water, and can be potted when the roots are 3–5 cm long.
    - Let succulent cuttings dry for a few days before planting, and leave them uncovered.
    - To propagate shrubs, take 10–15 cm (4–6 in) cuttings of this year's non-flowering shoots in summer, dip them in rooting hormone and keep them in gritty mix under a clear bag in shade. Or push pencil-thick, one-year-old stems into the ground in late autumn. Pegging a low branch to the soil is surest.
    - Cuttings in water need at least one leaf joint (node) under the surface and no submerged leaves. Keep them in bright, indirect light and change the water weekly. White bumps and fine hairs are new roots. Pot up when the roots are 3–5 cm (1–2 in) long, and keep the mix moist at first.
    - A cut trunk or log may sprout leaves from its stored food, but it rarely makes roots and soon dies, even with rooting hormone. Willow and poplar are exceptions. To keep the tree, take the new shoots as cuttings and root them under cover.
    - Stems from a bouquet sometimes root if they are fresh and have leaf joints; try roses, chrysanthemums and carnations with the flower removed. Cut tulips, irises, daffodils and gerberas cannot grow roots.
    - Rooting hormone speeds woody cuttings but is not needed for easy plants. Honey, cinnamon and the water from sprouted seeds are not dependable substitutes. Root cuttings in a clean, airy medium such as perlite, coarse sand or coir.
    - Water is the easiest way to root soft-stemmed plants such as pothos, mint, basil and coleus, as you can see progress. Woody plants and succulents root better in a gritty mix, and soil-rooted cuttings suffer less when potted on.
    - A cutting has rooted when it resists a gentle tug or roots show at the drainage holes. New leaves alone are not proof, as woody cuttings can sprout on stored food. Remove the cover gradually over a week, then pot it up.
    - To layer a shrub or climber, bend a low shoot to the ground, nick its underside, peg that part under 5–10 cm (2–4 in) of soil and keep it moist. Cut it from the parent when well rooted, usually in 6–12 months.
    - For hardwood cuttings, cut pencil-thick, one-year-old stems 20–30 cm (8–12 in) long after leaf fall, and bury two thirds of each, right way up, outdoors. Leave them for a year. The method suits willow, dogwood, forsythia, currants, figs, grapes and roses.
    - Not all plants grow from cuttings. Pothos, coleus, mint, geraniums, fuchsias, willow, hydrangeas and most succulents are easy; oaks, pines and most maples are very hard; and palms, ferns, bulbs and most clump-forming grasses cannot be grown from stem or leaf-stalk cuttings in the usual way. Divide or sow those instead.
  planting_time: Take soft cuttings in spring and early summer, and hardwood cuttings after leaf fall.
  light: Keep cuttings in bright light but out of direct sun.
  temperature: Cuttings root best at 18–24 °C.
  process_steps:
    - A healthy shoot is cut just below a leaf joint.
    - The lower leaves are stripped from the cutting.
    - The cutting is pushed into moist, gritty mix and kept humid.
    - Roots form at the base of the cutting, in 2–6 weeks if it is soft.
    - The rooted cutting is moved to its own pot.
  symptoms:
    - Cuttings that turn black or mushy are too wet or cold, and those that shrivel are losing too much water. Recut to clean tissue, halve large leaves, remove flower buds and use a barely moist, airy mix under a vented bag. A little dieback above the top bud is normal.
    - Slime, cloudy water or a brown, soft end on a cutting in water means rot. Trim back to firm stem, wash the jar and change the water every few days. Green algae on the glass is harmless.
