name: fusarium wilt
kind: disease
category: fungus
aliases: [wilt, fusarium, fusarium yellows, ukhta, uktha, उकठा, 枯萎病, uktha rog, ukhera, vaadal noi]
hosts: [tomato, chickpea, pigeon pea, lentil, pea, {text: common bean, credit: Plant Stress Ontology}, cotton, watermelon, melon, cucumber, eggplant, chili pepper, cumin, basil, cabbage, spinach, passion fruit, asparagus, gladiolus, castor, flax, coriander, safflower, okra, chrysanthemum, cucurbit, cyclamen, sunn hemp, guava, bell pepper, sweet potato, strawberry, carnation, sesame, cowpea, china aster, tobacco]
facts:
  description: Fusarium wilt is a soil-borne fungal disease that blocks a plant's water vessels in warm soil.
  symptoms:
    - Lower leaves turn yellow and wilt, often on just one side of the plant or leaf.
    - A split stem shows brown streaks under the skin, while the roots look sound.
    - Plants droop by day though the soil is moist, then dry up and die, often in patches.
    - The first signs are clearing of the small veins and drooping leaf stalks, and then the leaflets on one side of a leaf turn bright yellow.
    - The reddish-brown stain in the water-conducting (vascular) tissue runs far up the stem and into the leaf stalks, while the pith stays pale.
    - Infected seedlings are stunted, and their older leaves curve downwards and die.
  cause: Fusarium wilt is caused by Fusarium fungi that enter the roots and persist in soil for years; each strain attacks only one crop or a few.
  prevention:
    - Grow resistant varieties, rotate for at least 4 years and avoid moving infested soil.
    - In pulses, treating the seed with Trichoderma reduces fusarium wilt.
  treatment:
    - Fusarium wilt has no cure, so pull up and destroy wilted plants and grow a resistant variety or another crop there.
    - For Fusarium wilt in a tomato crop, uproot wilted plants and drench the neighbours with Trichoderma or carbendazim, following the label. Sick plants do not recover, so lime acid soil, control nematodes, grow resistant hybrids and rotate with cereals.
    - To control Fusarium wilt in pea, avoid very early sowing in warm soil, treat seed with Trichoderma or carbendazim and rotate for three years or more. In a standing crop, remove wilted plants, avoid overwatering and drench the patches, following the label.
    - For Fusarium wilt in watermelon, muskmelon or gourds, remove wilted vines and keep water off the collars. Treat seed and pits with Trichoderma and neem cake, rotate for four years or more, or plant grafted seedlings.
    - Fusarium wilt of cotton yellows and wilts the leaves from below and stains the inside of the stem brown; desi cotton suffers most. Remove dead plants, drench around them with carbendazim, following the label, give potash, and rotate with cereals or grow a tolerant variety.
    - Wilt (ukhta) in gram and lentil cannot be cured in the standing crop; pull out the plants and avoid overwatering. Prevent it with a resistant variety, seed treated with Trichoderma or carbendazim plus thiram, following the label, Trichoderma-enriched manure, sowing after the soil cools and a three-year rotation.
    - To control wilt in arhar (tur), grow a resistant variety such as Asha, Maruti or BSMR 736, treat the seed with Trichoderma, following the label, and intercrop or rotate with sorghum. Uproot wilted plants, which show a purple band up the stem; sprays do not cure them.
  life_cycle:
    - Resting spores survive for years in the soil.
    - The spores germinate beside a root, and the fungus grows into the root.
    - The fungus moves into the water vessels and clogs them.
    - New spores form in the dying plant.
    - Dead plants return the spores to the soil.
relations:
  caused_by: [Fusarium oxysporum, Fusarium udum]
  controlled_by: [resistant varieties, crop rotation, Trichoderma, seed treatment, soil solarisation]
