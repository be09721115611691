name: grey mould
kind: disease
category: fungus
aliases: [gray mold, grey mold, botrytis, botrytis blight, bunch rot, fruit rot]
hosts: [strawberry, {text: grape, credit: Plant Stress Ontology}, tomato, lettuce, {text: common bean, credit: Plant Stress Ontology}, raspberry, chickpea, rose, peony, geranium, begonia, hemp, african violet, artichoke, basil, blackberry, blueberry, castor, cosmos, cyclamen, gerbera, gladiolus, hyacinth, hydrangea, kiwifruit, lily of the valley, lily, marigold, petunia, poinsettia, impatiens, dahlia, chrysanthemum, pansy, snapdragon, zinnia, tulip, orchid, currant, gooseberry, lavender, rosemary, sunflower, cucumber, zucchini, pepper, eggplant, pea, lentil, fuchsia, primrose, fig]
facts:
  description: Grey mould is a fungal rot of flowers, fruit and soft growth in cool, damp, still air.
  symptoms:
    - Fuzzy grey-brown mould covers soft, rotting fruit, flowers or leaves.
    - Buds turn brown and fail to open, and petals are spotted.
    - Stems get tan patches at wounds, and green tomatoes show pale rings.
    - Leaf lesions are light brown and often V-shaped from the tip or edge, with concentric zones, and release a cloud of spores when shaken.
    - Stem cankers spread from pruning stubs and can girdle the stem, wilting the growth above.
    - Tomatoes get whitish ghost spots 3–8 mm across, or a grey-white watery rot from the calyx end.
  cause: Grey mould is caused by the fungus Botrytis cinerea, which starts on dead or wounded tissue and spreads by airborne spores.
  prevention: Space and ventilate plants, keep fruit off the soil, water at the base and clear dead flowers and leaves.
  treatment:
    - Cut out and bag mouldy parts and dry the air; in wet seasons protect flowers with a locally approved fungicide, following its label.
    - To control Botrytis grey mould in gram, use wider rows and avoid rank growth from early sowing or irrigation. Spray carbendazim when flowers start to rot in foggy, humid weather, following the label.
  life_cycle:
    - The fungus survives in plant debris and as resting bodies in the soil.
    - Spores form on dead tissue in cool, humid weather.
    - The spores blow onto flowers, fruit and wounds.
    - The spores germinate on wet tissue, which rots.
    - New spores form on the rot within days.
relations:
  caused_by: [{text: Botrytis cinerea, credit: Plant Stress Ontology}]
  controlled_by: [sanitation, pruning, mulch]
