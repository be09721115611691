name: silkworm
kind: livestock
category: insect
scientific_name: Bombyx mori
aliases: [silk worm, silk moth, sericulture, resham keet, रेशम कीट, gusano de seda, 蚕, cericulture, cericulutre, sericultur, reshim, pattu puzhu]
facts:
  description:
    - The silkworm is the caterpillar of a flightless moth, and spins its cocoon from one silk thread up to 1.5 km long.
    - A silkworm is the caterpillar of a flightless moth. Its cocoon is one thread up to about 1 km long, and it takes some 5,000 cocoons to make a kilogram of silk.
    - Silk production (sericulture) starts with an irrigated mulberry plot and a clean, airy rearing shed. Buy disease-free eggs or young worms, feed fresh leaves for about four weeks at 24–28 °C, and mount them to spin. Sell the cocoons five or six days later; an acre supports about five batches a year.
    - A silkworm is the caterpillar of a flightless moth and eats mulberry leaves. Each cocoon is one thread 300–900 m or more long, and it takes about 2,500 cocoons to make a pound of silk.
  family: Bombycidae
  origin:
    - The silkworm was domesticated in China about 5,000 years ago.
    - Most of the world's silkworms are reared in China and India.
    - Karnataka is the largest silk-producing state in India, followed by Andhra Pradesh. Assam is known for its golden muga and eri silks.
  uses:
    - Silkworms are reared for silk, and their pupae are used as food and feed.
    - Silk is made by heating silkworm cocoons to kill the pupae, softening them in hot water and unwinding the threads. Several are twisted together into yarn, a step called reeling.
  varieties: Bivoltine silkworms give the best silk in mild weather, while multivoltine races and their crosses stand tropical heat.
  feed:
    - Feed silkworms fresh, dry mulberry leaves 2–4 times a day, tender chopped leaves for the young and mature leaves later.
    - Stop feeding silkworms while they are moulting.
  water: Silkworms get all their water from fresh leaves.
  housing:
    - Rear silkworms on trays or racks in an airy, fly-proof room that is disinfected before each batch.
    - To keep silkworms, rear them on trays in a disinfected, airy room at 24–28 °C, feeding fresh mulberry leaves three or four times a day and cleaning the beds. They moult four times and spin after about 25 days; harvest the cocoons five or six days later.
  temperature: Keep young silkworms at 26–28 °C and 80–90% humidity, and older ones at 23–25 °C and about 70%.
  reproduction: A silk moth mates soon after emerging and lays 300–500 eggs.
  incubation: 10–12 days
  life_cycle:
    - Silkworm eggs hatch into caterpillars in 10–12 days.
    - The caterpillars feed on mulberry leaves for 24–28 days and moult four times.
    - Each caterpillar spins a cocoon in 2–3 days.
    - The caterpillar turns into a pupa inside the cocoon.
    - The moth emerges from the cocoon 10–14 days later, mates and lays eggs.
  lifespan: A silkworm lives about 6–8 weeks from egg to moth.
  size: A full-grown silkworm is about 7–8 cm long.
  yield: A batch of 100 disease-free layings gives about 60–80 kg of cocoons.
  harvest: Harvest silk cocoons 5–8 days after spinning starts, and sell or dry them before the moths emerge.
  diseases: The main diseases of silkworms are pebrine, grasserie, flacherie and muscardine.
  pests: The main pests of silkworms are the uzi fly, ants and rats.
  toxicity: Traces of insecticide, Bacillus thuringiensis or tobacco on mulberry leaves kill silkworms.
