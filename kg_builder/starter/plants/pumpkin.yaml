name: pumpkin
kind: crop
category: vegetable
aliases: [kaddu, kashiphal, kumra, कद्दू, zapallo, 南瓜, manhanga, muboora, maungu, kabewa, elegede, amathanga]
facts:
  description:
    - Pumpkins are large, hard-skinned winter squashes borne on long, trailing vines.
    - A pumpkin is a fruit, a kind of winter squash, that grows on a trailing vine and holds about 500 seeds. Its flesh, seeds, flowers and young leaves are all edible. Illinois grows the most in the United States.
    - The life cycle of a pumpkin is seed, sprout, vine, yellow flower, small green fruit and ripe orange pumpkin, whose seeds start it again. The whole cycle takes about three to four months.
  seed_rate: 2–6 kg/ha
  plant_spacing: 90–150 cm
  row_spacing: 200–300 cm
  time_to_harvest: 90–130 days from sowing
  crop_yield: 20–45 t/ha
  height: 0.4–0.7 m, with vines several metres long
  uses:
    - Pumpkin is used in curries, soups and pies or carved, and its seeds and flowers are edible.
    - Pumpkin flesh has about 26 calories per 100 g and is rich in vitamin A. Pumpkin seeds are high in protein, magnesium and zinc.
  varieties:
    - Well-known pumpkins include Small Sugar, Howden, Atlantic Giant, Arka Chandan and Pusa Vishwas.
    - Pumpkins belong to three main species, Cucurbita pepo, Cucurbita maxima and Cucurbita moschata.
  fertilizer:
    - Pumpkins typically get 60–100 kg N, 50 kg P2O5 and 50 kg K2O per hectare with plenty of manure; go by a soil test.
    - Before sowing pumpkin, mix 20–25 t of farmyard manure, 50 kg P2O5, 50 kg K2O and 30–40 kg N per hectare into the pits, or roughly 10 kg of manure and 100 g of NPK mixture a pit. Top-dress 30–40 kg N per hectare as the vines run and flower.
  pruning:
    - For bigger pumpkins, keep two or three fruits per plant and pinch out the vine tips.
    - Pumpkin vines that are taking over can be turned back on themselves or cut. Once two or three fruits have set, stop each vine about 3 m beyond its fruit and remove spare side shoots.
  harvest:
    - Cut pumpkins with 8–10 cm of stalk when fully coloured and hard, before frost.
    - Pick pumpkins when fully coloured with a hard rind and dry stalk, and before frost. Cut 8–10 cm of stalk and never carry them by it. Nearly ripe green ones will colour in a warm, sunny place.
    - {text: "Pumpkin season in North America and Europe is September and October, from seed sown in late May or June.", conditions: [North America, Europe]}
  storage: Cure pumpkins for ten days somewhere warm, then keep them dry at 10–15 °C for two to three months or more.
  toxicity: Pumpkin is safe for people and dogs, but never eat one that tastes very bitter, as it can cause severe vomiting and diarrhoea even when cooked.
  origin:
    - Pumpkin comes from the Americas, and was first domesticated in Mexico.
    - The leading producers of pumpkin today are China and India.
    - Illinois grows the most pumpkins in the United States, including nearly all those for canning.
  planting_method:
    - Sow two or three pumpkin seeds per spot in warm soil enriched with compost, and thin to the strongest one or two.
    - {text: "To grow pumpkin in India, sow in manured pits at 3 × 1 m in January–March or June–July, keeping two plants a pit. Arka Chandan, Arka Suryamukhi, Pusa Vishwas and Kashi Harit are good varieties. Harvest at 100–130 days, when the rind hardens.", conditions: [South Asia]}
    - To grow pumpkins at home, sow after frost on a compost-rich mound in full sun, allowing 2 m each way and 100–120 days. Water deeply at the base, feed from flowering, keep two or three fruits a vine and rest them on straw.
    - For a giant pumpkin, sow an Atlantic Giant type in very rich soil with at least 40 square metres of room. Keep one fruit, bury the vine joints so that they root, shade the fruit and water heavily and evenly.
  symptoms:
    - Nutrient deficiency in pumpkin shows as evenly pale old leaves (nitrogen), scorched edges (potassium), yellowing between the veins of old leaves (magnesium), or brittle tips and cracked fruit (boron). Top-dress compost with urea or potash as needed, and give foliar magnesium or micronutrients.
    - Yellow spots on pumpkin leaves that turn grey, dry and brittle are usually downy or powdery mildew, or squash bug feeding. Check the undersides, remove bad leaves, water at the base and use a suitable fungicide, following the label. Tiny fruits yellowing at the flower end were not pollinated.
    - A pumpkin sprout snapped off below its seed leaves cannot regrow from the stump. The top sometimes roots in damp mix under a cover, but a new seed is quicker and surer. If the growing point between the seed leaves remains, it will recover.
    - Baby pumpkins that yellow and drop were not pollinated, or the vine is already carrying all that it can. Hand-pollinate early in the morning with a male flower, and keep the soil evenly moist.
    - When a garden pumpkin plant looks wrong, white powder is mildew, sudden wilting is vine borer or squash bugs, and pale leaves mean hunger. Flowers without fruit are early males. Old leaves near the base die naturally.
    - Young pumpkins that yellow and fall in the field are unpollinated or stung by fruit fly. Hand-pollinate soon after sunrise, hang cue-lure traps, bury stung fruit and avoid excess urea.
    - Young pumpkins that yellow and drop were mostly not pollinated. Dab a male flower on each female early in the morning, water evenly and ease off nitrogen. Maggots inside mean fruit fly, so destroy them and hang traps.
  diseases: For disease control in a pumpkin field, rotate, drain well and rest fruit on straw. Spray mancozeb for downy mildew and hexaconazole for powdery mildew, following the label. Uproot young vines with yellow vein mosaic.
  planting_time:
    - {text: "In north India, sow pumpkin in February–March or June–July; in south India, in June–July or December–January; and in the north-eastern hills, in March–April.", conditions: [South Asia]}
    - For Halloween pumpkins, count back the variety's days to maturity, usually 90–120, and add two weeks. That means sowing in late spring in cool regions and early to mid summer in hot ones.
  container: Only miniature or small pie pumpkins suit containers. Give one plant a tub at least 50 cm wide, room to trail or a trellis, daily water and a weekly feed.
  propagation: "Pumpkins that sprout where an old one rotted can be grown on: thin to the best one or two. The fruit may be an odd cross, fine for decoration, but do not eat it if it tastes bitter."
  yield: Field pumpkin yields about 25–40 t/ha. Fruit cut fully ripe with its stalk keeps for two to four months on a dry, airy shelf.
  pests: For aphids and whitefly on pumpkin, which spread mosaic, use yellow sticky traps and spray neem or soap under the leaves in the evening, following the label. Pull out mottled young plants.
  weeds: For weed control in pumpkin, hoe at about 20 and 40 days and mulch the pits. The vines smother weeds after that.
  frost_tolerance: Pumpkin is frost tender, so sow or plant it out only after the last frost.
  shade_tolerance: Pumpkin does not tolerate shade, and crops poorly with less than six hours of sun.
  reproduction: Pumpkins reproduce by seed. Bees carry pollen from male flowers to female ones, which open for a single morning and have a tiny pumpkin at the base. The fruit ripens about 45–55 days later.
  temperature: Pumpkins need a warm, sunny climate, about 20–30 °C, with three to four frost-free months, rich soil and steady water.
relations:
  is_a: [squash]
