name: cucumber mosaic
kind: disease
category: virus
aliases: [CMV, cucumber mosaic virus, mosaic, mosaic virus, mosaic disease]
hosts: [cucumber, squash, melon, pumpkin, tomato, pepper, spinach, {text: common bean, credit: Plant Stress Ontology}, banana, chayote, lily, nasturtium, lettuce, celery, petunia, gladiolus, dahlia]
facts:
  description: Cucumber mosaic is an aphid-borne virus disease that affects over a thousand kinds of plant.
  symptoms:
    - Leaves are mottled yellow and green, wrinkled and curled down, and on tomato they narrow like shoestrings.
    - Fruit is small, warty, blotchy or misshapen.
    - Plants are stunted, with short stems.
    - Tomato plants are yellowish and bushy, with some leaf blades reduced to little more than the midrib (filiform leaves).
    - Pepper leaves are dull and narrow, with dead rings or oak-leaf patterns, and the fruit may have ringspots.
    - Cucurbit flowers may have green petals, and cucumbers can turn almost white.
  cause: Cucumber mosaic is caused by a virus that aphids carry from weeds and pass on within seconds of probing a leaf.
  prevention: Grow resistant varieties, clear weeds and protect young plants with row covers or reflective mulch.
  treatment:
    - Remove plants with cucumber mosaic, as there is no cure and spraying aphids is too slow to stop it.
    - For mosaic in pumpkin, gourds or cucumber fields, uproot mottled, puckered young vines, as no spray cures them. Use silver mulch and a maize border, clear weeds and check aphids and whitefly with neem, following the label.
relations:
  caused_by: [{text: Cucumber mosaic virus, credit: Plant Stress Ontology}]
  spread_by: [aphid]
  controlled_by: [resistant varieties, row cover, sanitation, hand weeding]
