name: rhubarb
kind: crop
category: vegetable
scientific_name: Rheum × hybridum
synonyms: [Rheum rhabarbarum, Rheum rhaponticum]
aliases: [pie plant, ruibarbo]
facts:
  description:
    - Rhubarb is a hardy perennial of cool climates, grown for its tart leaf stalks.
    - Rhubarb has solid, smooth, red or green stalks and glossy, hairless leaves. Burdock, its usual lookalike, has grooved, often hollow stalks and leaves that are woolly beneath. Do not eat a plant unless you are sure, and never eat rhubarb leaves.
    - Rhubarb is a vegetable used as a fruit. The edible part is the leaf stalk; the leaf blades are poisonous.
  family: Polygonaceae
  plant_spacing: 90–120 cm
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5.3–7.8, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–24 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–30 °C, credit: FAO EcoCrop}
  time_to_bearing: 1–2 years from crowns
  height: 0.6–1.2 m
  hardiness_zone: 3–8
  longevity: 10–15 years
  uses:
    - Rhubarb stalks are stewed for pies, crumbles and jam.
    - Rhubarb stalks have about 21 calories per 100 g and supply vitamin K and fibre. Their sourness comes from malic and oxalic acids, and the leaves are poisonous.
  varieties: Well-known rhubarbs include Victoria, Timperley Early and Canada Red.
  planting_method:
    - Plant rhubarb crowns in well-manured soil with the buds at or just below the surface.
    - To grow rhubarb, plant a crown in rich, drained soil in sun, with the bud at the surface and 1 m of room. Pull nothing in the first year. Afterwards twist out up to a third of the stalks at a time until midsummer, and mulch each year.
    - To force rhubarb, cover an established crown with a dark bin in late winter and pull the pale stalks six to eight weeks later. Rest that plant for the following year.
  propagation:
    - Divide dormant rhubarb every five years or so, keeping a bud on each piece.
    - Split rhubarb while dormant or just budding, into pieces with at least one bud and plenty of root. If it is already in leaf, move it whole to a bigger space and divide in autumn, or split it, remove the big leaves, water well and skip that year's harvest.
  planting_time: Plant rhubarb in early spring or late autumn.
  light: Rhubarb likes full sun but takes light shade.
  water: Water rhubarb deeply in dry spells, but never leave the crown waterlogged.
  optimal_rainfall: {text: 800–1300 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 400–2000 mm, credit: FAO EcoCrop}
  frost_tolerance: Rhubarb crowns are very hardy and need winter cold; discard stalks that frost has turned limp.
  fertilizer: Spread compost or rotted manure around rhubarb each spring.
  pruning: Remove rhubarb flower stalks as soon as they appear.
  harvest:
    - Twist and pull rhubarb stalks from spring to early summer, leaving at least half; take none in the first year.
    - Rhubarb is ready when stalks are 25–40 cm long and the leaf has opened, whatever the colour; many varieties stay green. Pull with a twist, discard the leaves and stop by midsummer.
  diseases: Crown rot is the main disease of rhubarb.
  toxicity:
    - Rhubarb leaves are poisonous to people, pets and livestock; only the stalks are eaten.
    - Rhubarb stalks do not become poisonous in summer, only tougher. After a hard frost discard any that are limp or mushy. The leaves are toxic to eat but safe to compost.
  origin: Rhubarb comes from Asia, probably Siberia and northern China.
  soil: Rhubarb grows best in moist but well-drained soil rich in organic matter.
  pests:
    - The main pests of rhubarb are slugs, aphids and rhubarb curculio.
    - Clumps of dirty-white maggots on the soil under rhubarb are usually fly larvae feeding on rotting leaves or manure, and do not harm the plant. Clear the debris and check that the crown is firm.
    - Holes in rhubarb leaves are mostly from slugs, snails or beetles, and do not spoil the stalks. Clear jelly oozing from stalks follows wounds or rhubarb curculio; remove nearby docks, where it breeds.
  yield: An established rhubarb plant gives about 1–3 kg of stalks a year.
  storage: Rhubarb stalks keep two to three weeks in a fridge with the leaves cut off, and freeze well.
  weeds: Clear perennial weeds before planting rhubarb, then mulch and pull weeds by hand, as deep hoeing harms the roots.
  pollination: Rhubarb needs no pollination, so cut off its flower stalks.
  symptoms:
    - Rhubarb flowering is normal, especially on older plants or after heat, cold or drought. Cut the flower stalk off at the base so that the plant keeps making leaves. The leaf stalks remain safe to eat.
    - Red spots on rhubarb leaves are a fungal leaf spot, common in wet weather and rarely serious. The stalks are safe to eat and the plant need not be destroyed. Pick spotted leaves first, water at the base and clear all foliage in autumn.
    - Thin, spindly rhubarb stalks mean a young, hungry, overpicked or congested plant. Rest it for a year, mulch with manure, water in dry spells and divide clumps over five years old.
    - When rhubarb wilts or yellows, it is usually hot and dry, and it may go dormant in summer; water and mulch it. A soft, brown, hollow crown is crown rot, so dig it out and replant in drained ground.
  container: Rhubarb needs a pot at least 50 cm wide and deep, with rich mix and regular water. Leave it outside in winter, as it needs the cold, and divide it every three or four years.
  shade_tolerance: Rhubarb tolerates part shade, and crops with about four hours of sun a day.
