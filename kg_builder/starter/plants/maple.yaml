name: maple
kind: plant
category: tree
scientific_name: Acer
aliases: [maple tree, red maple, sugar maple, silver maple, norway maple, arce, autumn blaze maple, box elder]
facts:
  description:
    - Maples are mostly deciduous trees with lobed leaves, winged seeds and bright autumn colour.
    - Maple seeds are paired, winged fruits called samaras, which spin as they fall. The leaf is the emblem of Canada, which makes about three-quarters of the world's maple syrup.
    - Maple leaves change colour in autumn as green chlorophyll breaks down, uncovering yellow pigments, while trapped sugar is turned into red anthocyanin. Sunny days and cool nights give the brightest reds.
  family: Sapindaceae
  uses:
    - Maples are grown for shade, ornament and timber, and sugar maple is tapped for syrup.
    - Hard (sugar) maple wood is pale and very hard-wearing, and is used for floors, chopping boards, furniture, baseball bats and violins. Soft maples, such as red and silver, are cheaper and easier to work.
  planting_method: Plant a maple with the root flare at soil level, straighten circling roots and keep mulch off the trunk.
  propagation:
    - Maples grow from seed, most after moist chilling, while named kinds are usually grafted.
    - To grow maples from their winged seeds (samaras), sow spring-ripening red and silver maple seed at once. Autumn seed, including Japanese maple, needs about three months of moist cold, so sow it outdoors or chill it in damp sand in the fridge.
  planting_time: Plant maples in autumn or early spring.
  optimal_ph: 5.5–7
  hardiness_zone: 3–9 depending on species
  height: 3–30 m depending on species
  longevity: 60–300 years depending on species
  light: Maples grow in sun or partial shade.
  water: Water young maples deeply each week in dry weather, as drought scorches the leaf edges.
  soil: Maples like moist, well-drained, slightly acid soil.
  fertilizer: Established maples seldom need fertiliser.
  pruning: Prune maples in summer or early winter, as they bleed sap in late winter and spring.
  pests:
    - Maple pests include aphids, scale insects, gall mites and borers.
    - Spots and small red bumps on maple leaves, from leaf fungi and gall mites, are cosmetic and need no action beyond raking in autumn. Aphids make the leaves sticky but are soon eaten by ladybirds. Chewed leaves are insect damage, which fungicide does not affect.
    - White, popcorn-like blobs on maple twigs are cottony maple scale, and grey bumps on a darkened trunk are gloomy scale. Predators usually control the first. For heavy attacks, water the tree and use dormant oil, following the label, though oil can injure sugar and Japanese maples.
  diseases: Maples get tar spot, anthracnose, verticillium wilt and cankers.
  toxicity: Wilted red maple leaves, and the seeds of sycamore maple and box elder, can kill horses.
  transplanting: Move young maples while dormant.
  origin:
    - The maples are native across Asia, Europe, North Africa and North America.
    - Quebec in Canada makes about 70% of the world's maple syrup, and Vermont is the leading US state. Maple trees grow wild across temperate Asia, Europe and North America.
  varieties: Well-known kinds of maple include sugar, red, silver, Norway, field and Japanese maple.
  spacing: Space large maples 10–15 m apart, and small kinds 3–5 m.
  symptoms:
    - When a maple looks unwell, match the sign. Black blotches are tar spot and red bumps are mite galls, both harmless; brown patches after a wet spring are anthracnose; brown edges are drought scorch; yellow leaves with green veins mean alkaline soil. Dying branches suggest girdling roots or verticillium wilt and need an arborist.
    - A young maple that turns red in summer, or has small leaves and a bare top, is stressed by planting, trunk damage or wrong watering. Check that the root ball is moist but not sodden, and that the root flare is not buried. Mulch, do not feed, and allow two or three years.
    - Red and Autumn Blaze maples with pale yellow leaves and green veins are short of manganese or iron because the soil is alkaline. Test the pH, mulch and avoid overwatering. Sulphur or trunk treatments help for a while, but a different tree is the lasting answer.
    - Maple leaves with large, raised, black blotches have tar spot, and red felt or pimples are mite galls. Neither harms the tree, and spraying is not needed. Rake up the leaves in autumn.
    - A long, vertical crack in a maple's trunk is usually frost crack or sunscald on the sunny side. Leave it open and unpainted, and water in drought; most close over. Ask an arborist if it is deep or runs down from a fork.
    - An old maple with a thinning crown and dead upper branches is declining from drought, compacted soil, salt, girdling roots or decay. Mulch it widely, water in dry spells and remove dead wood. Have it inspected if it overhangs anything.
  reproduction: Maple trees reproduce by seed. Small spring flowers are pollinated by wind or insects, and the winged seeds, or helicopters, are dispersed by wind as they spin down.
  harvest: Maple syrup is made by tapping sugar maples in late winter, when nights freeze and days thaw, and boiling down the sap. About 40 litres of sap make one litre of syrup.
