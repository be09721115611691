name: anthracnose
kind: disease
category: fungus
aliases: [ripe rot, fruit rot, antracnosis, 炭疽病]
hosts: [tomato, chili pepper, bell pepper, mango, papaya, avocado, {text: banana, credit: Plant Stress Ontology}, {text: common bean, credit: Plant Stress Ontology}, cucumber, watermelon, melon, strawberry, guava, {text: soybean, credit: Plant Stress Ontology}, {text: sorghum, credit: Plant Stress Ontology}, pomegranate, bean, betel vine, black pepper, blackberry, cashew, cowpea, cucurbit, custard apple, dragon fruit, grape, hosta, jamun, lablab, lupin, lychee, pepper, persimmon, soursop, sunn hemp, yam, euonymus, orchid, anthurium, passion fruit, citrus, coffee, olive, blueberry, raspberry, jackfruit, cassava, mung bean, black gram, spinach, almond, snake plant]
facts:
  description: Anthracnose is a group of fungal diseases that spot leaves and rot ripening fruit in warm, wet weather.
  symptoms:
    - Round, sunken, dark spots form on ripening fruit or pods and ooze salmon-pink spores in damp weather.
    - Leaves get brown or black spots whose centres may tear out.
    - Flowers blacken and twigs die back from the tip, especially on mango and chili.
    - On ripe tomatoes and peppers, small, water-soaked, circular dents widen to 1 cm or more, with concentric rings of black specks (acervuli) in a tan centre.
    - Bean pods get sunken cankers with reddish-brown rims, and the veins under the leaves turn brick red to black.
    - Avocados develop round black patches as they soften, with rot reaching into the flesh in a half sphere.
  cause: Anthracnose is caused by Colletotrichum fungi, which survive on seed and dead plant parts and spread by rain splash.
  prevention: Use clean seed, rotate vegetables, prune out dead twigs, keep fruit off the soil and pick it promptly.
  treatment:
    - Remove infected fruit and twigs, and in wet weather protect flowers and young fruit with a locally approved fungicide, following its label.
    - For anthracnose (dieback and ripe fruit rot) in chilli, use treated seed from healthy pods and remove dead twigs and spotted fruit. Spray mancozeb, azoxystrobin or difenoconazole at flowering and as the fruit develops, following the label.
    - To control anthracnose in papaya, remove spotted fruit and old leaves, and spray mancozeb, copper oxychloride or azoxystrobin from fruit set in wet weather, following the label. Harvest at the first yellow streak and avoid bruising.
    - For anthracnose in banana, remove dry leaves and the male bud, spray the young bunch with copper oxychloride or carbendazim and sleeve it, following the label. Harvest at the right maturity and handle without bruising.
    - For anthracnose in mango, prune dead twigs after harvest and spray copper oxychloride on the new flush, and carbendazim or azoxystrobin at flowering and fruit set in wet weather, following the label. Dipping fruit in water at 52 °C for five minutes reduces storage rot.
    - To control anthracnose on vegetables and fruit trees, cut out and destroy spotted fruit and dead twigs, use clean seed and avoid overhead watering. Spray mancozeb, copper oxychloride or azoxystrobin at the first sunken spots, repeating in wet weather and following the label.
    - For anthracnose in grape, cut out cankered canes at pruning and spray Bordeaux mixture or copper. Protect tender shoots in rainy spells with carbendazim or thiophanate-methyl, following the label.
    - To control anthracnose and pod blight in soybean, moong and urad, sow clean seed treated with carboxin plus thiram. Spray tebuconazole or carbendazim plus mancozeb at first spots and again at pod formation in wet weather, following the label.
    - Sunken black spots on fruits such as mango, chilli, papaya, guava and pomegranate are most often anthracnose. Destroy spotted fruit and dead twigs, open the canopy, and spray copper oxychloride, mancozeb or azoxystrobin from fruit set in wet weather, following the label.
  life_cycle:
    - The fungus survives between crops in seed, debris and dead twigs.
    - Rain splashes spores onto leaves and fruit.
    - The spores germinate, and the fungus may lie dormant in green fruit.
    - Sunken spots appear, often as the fruit ripens.
    - New spores form on the spots in wet weather.
relations:
  caused_by: [Colletotrichum]
  controlled_by: [sanitation, crop rotation, seed treatment, pruning, copper fungicide]
