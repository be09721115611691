name: honey bee
kind: livestock
category: bee
scientific_name: Apis mellifera
aliases: [bee, honeybee, beekeeping, bee keeping, apiculture, beehive, hive, queen bee, madhumakhi, मधुमक्खी, abeja, 蜜蜂]
facts:
  description: The honey bee is a social insect that lives in colonies of one queen, some drones and 20,000–60,000 workers.
  family: Apidae
  origin:
    - The western honey bee is native to Europe, Africa and western Asia.
    - Honey bees are kept on every continent but Antarctica, and China produces the most honey.
  uses: Honey bees pollinate crops and give honey, beeswax, pollen, propolis and royal jelly.
  varieties: The main races of honey bee are Italian, Carniolan and Caucasian, and the Buckfast hybrid; in Asia the smaller Apis cerana is also kept.
  feed:
    - Honey bees feed on nectar and pollen; when these run short, give white sugar syrup, 1 part sugar to 1 of water in spring and 2 to 1 in autumn.
    - In cold winter weather feed bees fondant, not syrup.
    - Good flowers for bees include clover, borage, phacelia, lavender, sunflower, mustard, asters, willow and fruit blossom.
    - Never feed bees shop-bought honey, which can carry foulbrood, or brown sugar.
    - To stop robbing, narrow the hive entrance, feed only inside the hive at dusk and spill no syrup.
  water: Give bees a shallow source of water near the hive, with stones or corks to land on.
  housing:
    - Keep bees in a movable-frame hive on a stand, in morning sun, out of the wind and facing away from paths and neighbours.
    - To start beekeeping, take a local course and get a hive, veil, gloves, smoker, hive tool and a nucleus colony in spring.
    - Inspect a hive every 7–10 days in spring and early summer for eggs, stores, space, queen cells and disease.
    - Move a hive either less than 1 m or more than 5 km, or the foragers will return to the old site.
    - For bees nesting in a wall or a swarm in the garden, call a local beekeeper instead of spraying them.
  temperature:
    - Honey bees fly above about 10–13 °C and keep their brood at 34–35 °C.
    - For a cold winter a colony needs 20–40 kg of stores, few mites and a dry hive with a mouse guard.
    - Bees clustering outside the hive on hot evenings are just cooling it, and need shade and water.
    - Honey bees keep their brood nest at about 34–35 °C.
  reproduction:
    - A honey bee queen mates in flight early in life and then lays up to 1,500–2,000 eggs a day.
    - Colonies multiply by swarming in spring; sealed queen cells are the warning, and giving room or splitting the colony early prevents it.
    - A colony with no eggs or young brood may be queenless, so give it a frame of eggs or a new queen.
    - Unite two colonies, with only one queen between them, through a sheet of newspaper.
    - A honey bee queen mates about a week after emerging and starts laying a few days later.
  life_cycle:
    - The queen lays an egg in a cell.
    - The egg hatches into a larva in 3 days.
    - Workers feed the larva for about 6 days and then cap the cell.
    - The larva turns into a pupa in the capped cell.
    - A queen emerges 16 days after the egg was laid, a worker after 21 and a drone after 24.
  lifespan: A worker bee lives about 6 weeks in summer and 4–6 months in winter, and a queen 2–5 years.
  size: A worker honey bee is 12–15 mm long, and a queen about 20 mm.
  yield: A hive typically gives 10–40 kg of honey a year, and often none in its first year.
  harvest: Take honey when at least four-fifths of the comb is capped, and leave the bees enough for winter or the lean season.
  storage: Honey with under about 18% water keeps for years in sealed jars at room temperature.
  diseases:
    - The main diseases of honey bees are American and European foulbrood, nosema, chalkbrood and viruses spread by varroa.
    - American foulbrood is notifiable in most countries, so call a bee inspector or vet at once if brood is sunken, ropy or foul-smelling.
  pests: The main pests of honey bees are varroa mite, wax moth, small hive beetle, wasps, hornets, ants and mice.
  toxicity:
    - Many insecticides kill bees, so never spray plants in flower, and warn nearby beekeepers before spraying.
    - Trouble breathing, faintness or a swollen throat after a bee sting is a medical emergency.
    - Never give honey to a baby under one year old.
