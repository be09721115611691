name: ginger
kind: crop
category: spice
scientific_name: Zingiber officinale
aliases: [adrak, ginger root, inji, अदरक, jengibre, 生姜]
facts:
  description:
    - Ginger is a tropical perennial grown for its pungent underground rhizome.
    - Ginger root is really a rhizome, an underground stem, from a leafy tropical plant about 1 m tall. It is related to turmeric and cardamom.
    - The ginger we eat is a rhizome, an underground stem, and not a true root. Its joints and buds show this, and each bud can grow into a new plant.
  family: Zingiberaceae
  sowing_depth: 4–5 cm
  seed_rate:
    - 1500–2500 kg/ha of rhizomes
    - 1,500–1,800 kg/ha (6–7 quintals an acre) of ginger seed rhizomes on the plains, and 2,000–2,500 kg/ha in the hills
  germination_time: 15–45 days to sprout
  plant_spacing: 20–25 cm
  row_spacing: 25–45 cm
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.3–7.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 19–29 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 13–35 °C, credit: FAO EcoCrop}
  time_to_harvest: 7–9 months
  crop_yield: 12–25 t/ha fresh
  height: 0.5–1.2 m
  origin:
    - Ginger comes from tropical Asia.
    - The leading producers of ginger today are India, Nigeria and China.
    - Madhya Pradesh, Karnataka, Odisha and Assam are among the leading ginger states of India. China is the largest exporter.
  uses:
    - Ginger is used fresh, dried, pickled or candied.
    - Ginger's heat comes from gingerol. Ginger can ease nausea, and flavours tea, curries, gingerbread and ginger ale.
  varieties:
    - Indian gingers include Nadia, Rio de Janeiro, Maran, Suprabha and IISR Varada.
    - {text: "In north-east India, Nadia is the favourite low-fibre ginger for fresh sale, with Thingpui, Thinglaidum and Bhaise grown locally. In south India, IISR Varada, IISR Mahima, IISR Rejatha and Rio de Janeiro yield well; Maran suits drying.", conditions: [South Asia]}
  planting_method:
    - Plant healthy 20–50 g ginger pieces, each with a bud or two, in raised beds and mulch thickly with leaves.
    - For seed treatment of ginger, choose firm, healthy rhizomes, dip them in a locally approved Trichoderma product or fungicide, following its label, and dry them in shade.
    - To grow ginger, plant treated 20–25 g seed pieces 20–25 cm apart on raised beds with the first rains, using 1,500–1,800 kg/ha. Mix in 25–30 t/ha of manure, mulch thickly with leaves, and weed, top-dress and earth up at 45 and 90 days. Keep drains open and lift at about eight months.
    - For field preparation in ginger, plough or dig four or five times to a fine tilth and mix in 25–30 t/ha of rotted manure. Make raised beds 1 m wide and 15–30 cm high with 40–50 cm drains between; on slopes, run them along the contour. Avoid land that grew ginger in the last three years.
    - Earth up ginger at about 45 and 90 days after planting, straight after weeding and top dressing. Draw soil from the channels over the base of the clumps so no rhizome is exposed, then renew the mulch. This gives bigger rhizomes and better drainage.
    - Mulch ginger at planting with 10–12 t/ha of green leaves, and add about 7.5 t/ha at 45 and again at 90 days. Straw or dry leaves also serve. Mulch speeds sprouting, stops soil washing away and smothers weeds.
    - Removing the mother rhizome from growing ginger gives early cash, but the wound lets in soft rot and wilt. If you do it, choose dry weather, disturb the roots little and earth up at once.
    - To raise ginger or turmeric in pro-trays, cut single-bud pieces of about 5 g, treat them and sprout them in cocopeat and vermicompost under shade. Transplant after 30–40 days. This needs about a third of the usual seed.
    - To grow ginger organically, use seed from healthy beds coated with Trichoderma, plenty of compost and neem cake, and three leaf mulches on raised beds. Cut out bored shoots, spray neem, following the label. Remove rotting clumps at once and rotate for three years.
    - Ginger planted with a fresh cut that was not left to dry usually grows well, so there is no need to dig it up. Keep the soil warm and barely moist until shoots appear in 3–8 weeks. Rot comes mainly from cold, wet soil.
  planting_time:
    - Plant ginger with the pre-monsoon showers, or start it indoors in early spring.
    - {text: "In north-east India, plant ginger from late March to early May; in Kerala and Karnataka, in the first half of May with the summer showers. Irrigated ginger can go in from February to March. Early planting yields more.", conditions: [South Asia]}
  light: Ginger grows well in part shade.
  water:
    - Keep ginger moist but never waterlogged, and stop watering as the leaves yellow.
    - Rainfed ginger needs drains more than irrigation. In dry areas irrigate lightly at planting and then every 7–10 days, especially while it sprouts and the rhizomes swell, and stop about a month before harvest.
  optimal_rainfall: {text: 1400–3000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 700–4000 mm, credit: FAO EcoCrop}
  soil: Ginger likes loose, humus-rich, well-drained loam.
  frost_tolerance: Ginger is killed by frost and goes dormant in cool weather.
  fertilizer:
    - Ginger typically gets 25–30 t of manure, 75–100 kg N, 50 kg P2O5 and 50–80 kg K2O per hectare; go by a soil test.
    - Top-dress and earth up ginger at about 45 and 90 days.
    - "Manure ginger with 25–30 t/ha of farmyard manure and 2 t/ha of neem cake at planting. Give about 75 kg N, 50 kg P2O5 and 50 kg K2O per hectare: all the phosphate at planting, and the nitrogen and potash in halves at 45 and 90 days, earthing up each time."
    - For organic ginger, apply 20–25 t/ha of Trichoderma-enriched farmyard manure and 2 t/ha of neem cake at planting. Top-dress with 2 t/ha of vermicompost and some wood ash at 45 and 90 days, under fresh green-leaf mulch.
    - Ginger on acid hill soil benefits from lime or dolomite worked in two or three weeks before planting, by soil test. Where zinc is low, add about 25–30 kg/ha of zinc sulphate.
    - To improve growth in ginger, weed, top-dress and earth up at about 45 and 90 days, and mulch thickly with green leaves each time. Keep the beds drained. Yellow shoots that pull out easily have soft rot, not hunger.
  harvest:
    - Lift ginger when the leaves yellow and dry, or at about six months for tender green ginger.
    - To make dry ginger, harvest at eight months, wash, scrape off only the outer skin with a bamboo splinter and sun-dry for 7–10 days to about 10% moisture. Five kilograms of fresh ginger give about one of dry.
    - {text: "In north-east India, harvest ginger from December to February, after the leaves have dried. Lift the clumps with a fork without bruising, and set aside seed from healthy beds first.", conditions: [South Asia]}
  storage:
    - Keep seed ginger in a cool, shaded pit layered with dry sand; eating ginger keeps about a month in a fridge.
    - To store seed ginger, pick plump rhizomes from healthy clumps, treat them and dry them in shade. Layer them with dry sand or sawdust in a shaded pit under a ventilated cover, and remove rotten pieces every three weeks.
  companions:
    - Leave at least three years between ginger crops, and avoid following tomato, potato or chilli, which share bacterial wilt.
    - Ginger grows well as an intercrop under coconut, arecanut or young rubber, or with maize or pigeon pea for light shade. Do not mix it with tomato, chilli, brinjal or potato, which share bacterial wilt.
  pests:
    - The main pests of ginger are shoot borer, rhizome fly, rhizome scale, white grubs and nematodes.
    - For pest control in ginger, cut out shoots with borer holes every fortnight in the rains and spray neem or spinosad, following the label. Reject seed with scale, remove rotting clumps that breed rhizome fly, and use only rotted manure with Metarhizium against white grubs.
    - For rhizome fly maggots in ginger, remove rotting clumps, since the fly breeds mainly in diseased rhizomes. Plant sound seed, keep rhizomes covered by earthing up and control soft rot.
    - For rhizome scale in ginger or turmeric, discard shrivelled, encrusted seed and dip the rest in an approved insecticide before storage, following the label. Store it in clean, dry sawdust or sand.
    - For nematodes in ginger, which stunt plants and leave galls and sunken patches on rhizomes, use clean seed, solarise beds and mix in neem cake with Pochonia, following the label. Rotate with cereals or marigold.
    - For leaf roller caterpillars in ginger or turmeric, pick off the folded leaves. Spray Bt or neem only if many plants are affected, following the label.
    - Termites and white grubs eat ginger roots and rhizomes. Use only rotted manure with neem cake, collect grubs when digging and work Metarhizium into moist beds, following the label.
  diseases:
    - The main diseases of ginger are soft rot, bacterial wilt and leaf spot.
    - For disease control in ginger, plant healthy, treated seed on raised, drained beds, add Trichoderma and rotate for three years. Dig out clumps with soft rot or bacterial wilt and drench around them with copper oxychloride, or metalaxyl-mancozeb for soft rot. Spray Bordeaux mixture or mancozeb for leaf spot, following the label.
    - For dry rot or Fusarium yellows in ginger, where plants yellow slowly and rhizomes shrivel with a brown ring inside, remove the clumps and drench with carbendazim or Trichoderma, following the label. Use sound, treated seed and rotate.
  weeds: Weed ginger before each top-dressing and renew the mulch.
  container:
    - Grow ginger in a wide pot about 30 cm deep.
    - To grow shop-bought ginger in a pot, lay a plump piece with buds 3 cm deep in a wide container in early spring. Keep it at 22–28 °C (72–82 °F) and barely moist until it shoots, in three to eight weeks. Harvest after eight to ten months.
  propagation: Propagate ginger from pieces of rhizome with one or two buds each.
  lifespan: Ginger is a perennial that is usually lifted and replanted each year.
  pollination: Ginger needs no pollination, because it is grown from rhizomes.
  toxicity: Ginger rhizome is safe for people in food amounts, and the plant is not known to be poisonous to dogs or cats.
  symptoms:
    - Yellowing ginger leaves usually mean soft rot if the shoot base is watery and pulls out, bacterial wilt if leaves roll and cut stems ooze, or shoot borer if only the central leaf yellows. Remove rotting clumps, drain, and drench with a copper fungicide, following the label. Even paleness needs nitrogen; yellowing at seven to eight months is normal ripening.
    - Ginger that sprouts poorly was usually planted from rotten, dried-out or tiny seed pieces, or in dry, unmulched soil. Sprouting normally takes three to six weeks. Dig up a few to check, and fill gaps with pre-sprouted pieces.
    - Potted ginger naturally yellows and dies down in autumn; harvest it then or keep it dry and warm until spring. Brown tips in summer mean dry air or harsh sun, and a soft base means rot.
    - A ginger crop that is drying or dying in patches usually has soft rot (yellow leaves, mushy collar) or bacterial wilt (green, rolled leaves, milky ooze). Dig out those clumps, lime the holes and open the drains. Drench the surrounding bed with copper oxychloride, following the label.
  yield: To increase ginger yield, plant early with plump, treated seed, mulch three times, top-dress potash with nitrogen and earth up twice. Foliar micronutrients at 60 and 90 days help. A good crop returns eight to ten times the seed planted.
  spacing: Plant ginger 20–25 cm apart in rows 20–30 cm apart on beds, or in rows 40–45 cm apart on ridges, about 4–5 cm deep with the bud upwards.
  drought_tolerance: Ginger is sensitive to drought and needs steady moisture to crop well.
  shade_tolerance: Ginger tolerates shade, and is often grown under taller trees.
  temperature: Ginger needs a warm, humid tropical climate, about 20–30 °C, with 1,500 mm or more of rain over eight to ten months, light shade and loose, rich soil.
  reproduction: "Ginger reproduces vegetatively from its rhizome: any piece with a bud sprouts into a new plant. Cultivated ginger rarely flowers and almost never sets seed."
