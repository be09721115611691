name: farm machinery
kind: practice
category: crop care
aliases: [farm implement, agricultural implement, farm equipment, krishi yantra]
facts:
  description: Farm machinery saves labour and lets work be done on time. On a small farm it is usually cheaper to hire large machines than to own them.
  uses:
    - A mouldboard or disc plough turns the soil deeply, a cultivator or disc harrow breaks clods and kills weeds, and a rotavator makes a fine seedbed in one or two passes. Rotavating every season at the same depth forms a hard pan.
    - Useful machines for a small farm are a power tiller or power weeder, a wheel hoe, a seed drill, a battery knapsack sprayer and a small reaper. A tractor of 35–45 horsepower handles most field work; straw seeders need 45–60.
    - {text: "In India, implements can be hired from Custom Hiring Centres and cooperatives, and subsidies for buying them are offered through state agriculture departments. Apply on the state portal or at the block agriculture office, and wait for approval before buying.", conditions: [South Asia]}
    - "A multi-crop thresher must be set for each crop: high drum speed for wheat, and low speed with a wider gap for soybean, gram and other pulses, which split. Feed only dry crop through a guarded chute, and never work it in loose clothes or when tired."
    - For harvesting, a reaper cuts and windrows paddy or wheat and saves all the straw, while a combine cuts and threshes about an acre in an hour but leaves stubble. Combine only a dry, ripe, standing crop to keep losses low.
    - On a few acres, most growers prepare beds with a two-wheel tractor or a 20–35 hp compact tractor, and sow with a push seeder or a one- or two-row planter. A wheel hoe does the weeding, and a broadcast spreader and roller suit pasture or cover crops. Hire larger machines.
