name: rice
kind: crop
category: cereal
scientific_name: Oryza sativa
aliases: [paddy, dhan, dhaan, chawal, nellu, धान, चावल, arroz, 水稻, boro rice, boro paddy, samba paddy, samba rice, jhona, jeeri, padi, paddy crop, vari, bhat]
facts:
  description:
    - Rice is an annual cereal grass, usually grown in flooded fields, that is the staple food of about half the world.
    - Rice is the seed of a grass grown mostly in level, flooded fields called paddies, about 90% of it in Asia. It does not need standing water but tolerates it, and flooding smothers weeds. Rice plantations once lined the coasts of South Carolina and Georgia; today Arkansas leads US production.
  family: Poaceae
  sowing_depth: 2–3 cm when drilled
  seed_rate:
    - 20–50 kg/ha for a transplanted crop, by grain size
    - 12–20 kg/ha for hybrids
    - 60–100 kg/ha when broadcast
  germination_time: 3–7 days
  germination_temperature: 20–35 °C
  plant_spacing: 10–20 cm between hills
  row_spacing: 20–25 cm
  optimal_ph: {text: 5.5–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–9, credit: FAO EcoCrop}
  optimal_temperature: {text: 20–30 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–36 °C, credit: FAO EcoCrop}
  time_to_harvest: 100–160 days from sowing
  crop_cycle: {text: 80–180 days, credit: FAO EcoCrop}
  crop_yield: 3–7 t/ha of paddy
  height: 0.8–1.5 m
  origin:
    - Rice was domesticated in the Yangtze valley of China and has been grown across Asia for thousands of years.
    - Most of the world's rice crop is grown in Asia, above all India and China.
  uses:
    - Rice grain is boiled, puffed or milled into flour, the bran gives oil, and the straw serves as fodder and bedding.
    - Paddy is rice still in its husk. Removing the husk gives brown rice, and polishing off the bran gives white rice; 100 kg of paddy yields about 65–70 kg. Parboiled rice is steamed in the husk before milling.
  varieties:
    - Well-known Indian rice varieties include Swarna, IR64, MTU 1010, Samba Mahsuri and Pusa Basmati 1121.
    - Swarna-Sub1 rice survives about two weeks under floodwater, and Sahbhagi Dhan suits drought-prone land.
    - {text: "Improved paddy varieties for India include PR 126, PR 131 and HKR 47 in the north-west; Sarjoo 52, NDR 359 and Swarna in Uttar Pradesh and Bihar; MTU 1010 and Swarna in central and eastern states; BPT 5204, RNR 15048 and CO 51 in the south; and Ranjit in Assam. Match the duration to your water supply.", conditions: [South Asia]}
    - {text: "Early (short-duration) rice varieties for India, ripening in about 100–125 days from seed, include PR 126, Pusa Basmati 1509, MTU 1010, IR 64, NDR 97, Sahbhagi Dhan, CO 51 and ADT 43. They suit late planting, short water supply and fields wanted for potato or peas.", conditions: [South Asia]}
    - {text: "Days to maturity of Indian paddy varieties, from sowing: PR 126 about 123, Pusa Basmati 1509 115–120, MTU 1010 120–125, HKR 47 about 135, PR 121 about 140, Pusa Basmati 1121 140–145, PR 122 about 147, Swarna and BPT 5204 145–150, and Pusa 44 155–160.", conditions: [South Asia]}
    - {text: "Hybrid paddy varieties grown in India include Arize 6444 Gold, Pioneer 27P31 and 27P63, US 312, KRH 2, DRRH 3, Sahyadri and the scented Pusa RH 10. Hybrids yield about 15–20% more than ordinary varieties under good care, but need new seed each year.", conditions: [South Asia]}
    - {text: "Early scented rice varieties in India include Pusa Basmati 1509, 1692 and 1847, at about 110–125 days, and Pusa Sugandh 5 and the hybrid Pusa RH 10. Traditional short-grained scented kinds such as Kalanamak, Gobindobhog and Dubraj take 140 days or more.", conditions: [South Asia]}
    - {text: "Paddy varieties for Punjab and Haryana include PR 121, PR 122, PR 126, PR 128, PR 130, PR 131, PR 114, HKR 47 and HKR 127. PR 126 is the quickest and saves water and straw; long-duration Pusa 44 is discouraged because it uses the most groundwater.", conditions: [South Asia]}
    - {text: "Paddy varieties for Uttar Pradesh and Bihar include NDR 359, Sarjoo 52, Rajendra Sweta, Rajendra Mahsuri 1, Swarna and Sambha Sub1 for irrigated land, and NDR 97 and Sahbhagi Dhan for uplands.", conditions: [South Asia]}
    - {text: "Paddy varieties for Madhya Pradesh and Chhattisgarh include MTU 1010, IR 64, Kranti, Mahamaya, Rajeshwari and Swarna, with Danteshwari and Sahbhagi Dhan for light, rainfed land.", conditions: [South Asia]}
    - {text: "Paddy varieties for Odisha and West Bengal include Swarna, Swarna-Sub1, Pooja, Pratikshya and CR 1009 for lowland, and Naveen, Lalat, Shatabdi and MTU 1010 for medium land and the boro season.", conditions: [South Asia]}
    - {text: "Rice varieties for north-east India include Ranjit, Bahadur and their Sub1 forms in the plains, Shahsarang 1 and Lampnah in mid-hill lowlands, Bhalum varieties on uplands and cold-tolerant Megha Rice at high altitude. Joymati and Kanaklata suit the boro season.", conditions: [South Asia]}
    - {text: "Paddy varieties for south India include BPT 5204, RNR 15048, MTU 1010 and MTU 1061 in Andhra Pradesh and Telangana; ADT 43, ADT 45, CO 51 and CR 1009 in Tamil Nadu; Uma and Jyothi in Kerala; and Jaya and IR 64 in Karnataka.", conditions: [South Asia]}
    - {text: "For salty or sodic land in India, grow the rice varieties CSR 36, CSR 43, CSR 56, CSR 60 or basmati CSR 30. Use older seedlings, three or four per hill, and add gypsum and zinc on sodic soil.", conditions: [South Asia]}
    - {text: "For flood-prone land in India, grow Swarna-Sub1, Samba Sub1, Ranjit Sub1 or CR 1009 Sub1 rice, which survive about two weeks under water. For drought-prone land, grow Sahbhagi Dhan, DRR Dhan 42 or Vandana.", conditions: [South Asia]}
    - {text: "PR 126 is a short-duration Punjab paddy that matures about 93 days after transplanting and yields around 30 quintals per acre. Transplant it with seedlings only 25–30 days old, as older ones head early and yield less. The variety also suits direct seeding.", conditions: [South Asia]}
    - {text: "PR 122 is a Punjab paddy about 108 cm tall that matures in about 147 days from sowing and yields around 31 quintals per acre. PR 121 is shorter, resists lodging and takes about 140 days. Both have long, slender grain and resistance to bacterial blight.", conditions: [South Asia]}
    - {text: "PR 123 is a semi-dwarf Punjab paddy with long, slender grain and resistance to bacterial blight; it matures in about 143 days from sowing and yields around 29 quintals per acre.", conditions: [South Asia]}
    - {text: "PR 113 is a Punjab paddy with bold, heavy grain, about 105 cm tall, that matures in about 142 days and yields around 28 quintals per acre. PR 114 has extra-long, slender grain and takes about 145 days.", conditions: [South Asia]}
    - {text: "HKR 47 is a semi-dwarf, mid-early Haryana paddy with long, slender grain that matures in about 135 days from sowing, or about 105 days after transplanting. HKR 127 takes about 140 days.", conditions: [South Asia]}
    - {text: "HMT (PKV HMT) is a fine, short-slender rice of Maharashtra and central India, prized for its eating quality. The variety has a medium duration of about 135–140 days from sowing.", conditions: [South Asia]}
    - {text: "Swarna (MTU 7029) is a semi-dwarf Indian lowland rice of 145–150 days that yields well on modest nitrogen but is prone to sheath blight. MTU 1010 is a long, slender rice of 120–125 days for both kharif and rabi; harvest it on time, as it sheds.", conditions: [South Asia]}
    - {text: "BPT 5204 (Samba Mahsuri) is a fine-grained south Indian rice of 145–150 days that sells at a premium but is prone to blast, bacterial blight and planthoppers. Improved Samba Mahsuri resists bacterial blight, and RNR 15048 (Telangana Sona) gives similar grain in about 125 days.", conditions: [South Asia]}
  planting_method:
    - Raise rice seedlings in a nursery and transplant them into a puddled, level field, or drill the seed directly into moist soil.
    - For a rice nursery, soak seed for a day, keep it damp until it sprouts and scatter it on beds covering a twentieth to a tenth of the field's area.
    - In the System of Rice Intensification (SRI), single seedlings 8–12 days old are set 25 cm apart in soil kept moist rather than flooded.
    - For seed treatment of rice, float off light grains in salt water, rinse the rest and dress them with a locally approved fungicide, Trichoderma or Pseudomonas product, following its label.
    - To grow rice, raise treated seed in a nursery, puddle and level the field, and transplant 20–30-day-old seedlings, two per hill, at 20 × 15 cm. Keep 2–5 cm of water, weed at 20 and 40 days, give about 120:60:40 kg NPK per hectare with the nitrogen in three splits, and harvest when 85% of grains are golden.
    - For land preparation for rice, plough once in summer, mend the bunds and work in about 10 tonnes of farmyard manure per hectare three weeks before planting. Flood the field, puddle it two or three times in 5 cm of water, add the basal fertiliser at the last puddling and level with a plank.
    - Puddle the main field before transplanting rice, because puddling cuts water loss, buries weeds and softens the soil for the seedlings. Two passes in standing water and a planking are enough; let the mud settle for a day. Puddling can be skipped with direct seeding or with machine transplanting into level, soaked soil.
    - {text: "The seed rate of paddy for transplanting is 8–12 kg per acre (20–30 kg per hectare) for fine and medium grains, and up to 16–20 kg per acre for bold grains. Hybrids need 6 kg per acre, basmati 5–8 kg, drilled direct seeding 8–10 kg, broadcasting 30–40 kg and SRI only 2 kg.", conditions: [South Asia]}
    - The seed rate of hybrid paddy for transplanting is about 6 kg per acre (15 kg per hectare). Sow the nursery thinly, at about 20 g per square metre, and transplant one or two seedlings per hill at 20–25 days, 20 × 15 cm apart. Buy fresh hybrid seed every season.
    - To treat paddy seed, stir it in water and discard what floats. Soak the heavy seed overnight with carbendazim, or dress it with carbendazim plus mancozeb, Trichoderma or Pseudomonas fluorescens, following the label. Then keep it under wet sacks for 24–36 hours until it sprouts, and sow.
    - Paddy seed is treated to kill the seed-borne germs of bakanae (foot rot), blast, brown spot and bacterial blight, and to protect seedlings from rot. Treatment gives even germination and a healthy nursery at a fraction of the cost of spraying later.
    - To raise a paddy nursery for one acre, puddle 160–400 square metres near water and form beds about 1.25 m wide with drains between. Scatter sprouted, treated seed evenly, keep the beds just moist for five days and then hold 2 cm of water. Seedlings are ready in 25–30 days.
    - For a mat (dapog) rice nursery for machine transplanting, spread 2 cm of sieved soil and compost in frames on perforated plastic sheet. Sow sprouted seed thickly, cover thinly and sprinkle often so the mat never dries. Mats are ready in 15–25 days; drain them half a day before lifting.
    - For a dry-bed rice nursery where water is short, make raised beds 1–1.25 m wide and 15 cm high, mix in compost and sow dry seed in lines 10 cm apart. Cover lightly, keep moist, and soak the beds before pulling seedlings at about 25 days.
    - To grow upland rice, plough at the first rains and sow 60–80 kg of seed per hectare in lines 20 cm apart, using a variety of 90–110 days. Bund the field to hold rain, weed at 15–20 and 35–40 days, and top-dress only when the soil is moist.
    - To sow paddy with a drum seeder, soak seed for a day and sprout it for another, until the root just shows. Drain the puddled, level field, fill the drums two-thirds full and pull the seeder at walking pace. About 10–15 kg sows an acre; keep the soil only moist for the first week.
    - "Two paddy varieties can be grown in one field if they are in separate marked blocks, as rice is self-pollinated and hardly crosses. Do not mix the seed: different heights and ripening dates spoil the harvest and mixed grain sells for less. For seed, leave at least 3 m between varieties."
    - To remove off-type plants from paddy (roguing), walk the field at tillering, at flowering and before harvest. Uproot whole hills that differ in height, leaf colour, flowering time or grain shape and carry them out before they shed seed. No spray removes them selectively; start with certified seed next season.
    - Poor germination in a paddy nursery comes from old or dormant seed, seed overheated while sprouting, deep muddy water, salty water or cold. Test 100 seeds on wet cloth first; at least 80 should sprout. Keep the beds moist but not flooded, and resow at once if the stand has failed.
    - To protect a winter rice nursery from cold, cover it with clear plastic at night, flood it with fresh tubewell water in the evening and drain in the morning. Knock the dew off the leaves and dust the beds with ash or fine compost. Growth resumes as the weather warms.
    - {text: "To grow boro rice in eastern India and Bangladesh, sow the nursery in November to early December and transplant 35–45-day-old seedlings in January or early February. Prepare the field by ploughing in manure, puddling two or three times and levelling. Keep shallow water throughout and harvest in April–May.", conditions: [South Asia]}
  transplanting:
    - Transplant rice at 20–30 days old, with two or three seedlings per hill, 2–3 cm deep.
    - You can cut the tips of paddy seedlings before transplanting. Clipping the top few centimetres removes stem borer and hispa eggs and helps tall, overgrown seedlings stand upright. Do not clip where bacterial leaf blight is common, because it enters through the cuts, and never cut near the growing point.
    - Before transplanting, dip paddy seedling roots for about half an hour in Pseudomonas fluorescens or Trichoderma against disease, or in Azospirillum and phosphate bacteria for nutrition. Against foot rot in basmati, a carbendazim root dip is used, following the label. Do not mix a fungicide with Trichoderma.
    - The right age of paddy seedlings for transplanting is 18–22 days for short-duration varieties, 25–30 days for medium ones and 30–35 days for long ones, at the four- to five-leaf stage. Plant two or three per hill, 2–3 cm deep; deep planting delays tillering.
    - If paddy seedlings are over-aged or planting is late, clip the tops, set four or five seedlings per hill at a closer 15 × 10 cm and give a little more of the nitrogen at planting. Old seedlings tiller poorly, and short-duration varieties may head early.
    - If paddy seedlings are hard to pull and their roots snap, the nursery soil has set or the seedlings are too old. Flood the bed a day or two before uprooting, pull a few at a time from the base and wash the roots gently. Plenty of compost in the bed prevents it.
    - Fill gaps in transplanted paddy within 7–10 days, using spare seedlings of the same variety kept in a corner of the field. Later, split tillers from strong hills and plant those. Aim for about 33 hills per square metre.
  planting_time:
    - Sow kharif rice nurseries at or just before the start of the monsoon; irrigated boro rice is sown in early winter.
    - In temperate areas, sow rice in spring once the soil is above 15 °C.
    - {text: "In north India, sow the kharif paddy nursery from about 20 May to mid-June and transplant from mid-June to mid-July. In eastern and central India, sow in June with the monsoon and transplant in July. Sow long-duration varieties first and short-duration ones last.", conditions: [South Asia]}
    - {text: "The transplanting time for paddy in north India is mid-June to mid-July, when seedlings are 25–30 days old; basmati goes out in July. Punjab and Haryana forbid transplanting before a date notified each year, to save groundwater. Planting after July cuts yield sharply.", conditions: [South Asia]}
    - {text: "In Tamil Nadu, kuruvai paddy is sown in June–July with short-duration varieties, samba in August with long ones, late samba or thaladi in September–October with medium ones, and navarai in December–January. Late samba varieties of about 130–135 days include ADT 38, ADT 39, ADT 46, CO 43, CO 50 and TKM 13.", conditions: [South Asia]}
    - {text: "In Assam and north-east India, sali (winter) rice is sown in June and transplanted in July, ahu (autumn) rice is sown in March–April, and boro rice in November–December. In the high hills, sow in April–May so that the crop flowers before the cold.", conditions: [South Asia]}
    - {text: "In Telangana and Andhra Pradesh, sow kharif paddy nurseries from June to mid-July and rabi nurseries from mid-November to early December. Use a short-duration variety such as MTU 1010 or KNM 118 for rabi, so that it ripens before peak heat.", conditions: [South Asia]}
  light: Rice needs full sun, especially while the grain fills.
  water:
    - Keep 2–5 cm of water on transplanted rice, and drain the field 10–15 days before harvest.
    - Rice suffers most from lack of water at tillering, panicle formation and flowering.
    - To save water, let a rice field dry until the water is 15 cm below the surface before flooding again, but keep it flooded at flowering.
    - For water management in paddy, keep 2–5 cm standing for the first two weeks, then irrigate about two days after the water has soaked in, without letting the soil crack. Keep it flooded from booting to the milk stage. In the dry rabi or boro season, level fields and sound bunds save the most water.
    - Stop irrigating paddy about 15 days before harvest, when the grains are at the hard dough stage; on sandy soil, 7–10 days before. The crop then ripens evenly and the ground is firm for harvest. Stopping sooner gives chalky, light grain.
    - Too much standing water in paddy reduces tillering, weakens stems and encourages root rot and planthoppers. Open the bunds and bring the depth down to about 5 cm, never more than 10 cm. After a flood has drained, fill gaps and top-dress about 20 kg urea and 10 kg potash per acre once new leaves show.
    - When rainfed paddy meets a dry spell, plug the bunds, remove weeds and hold back urea until rain returns. Use any stored water at booting and flowering, when drought empties the grains. Do not let puddled soil crack deeply, as it then leaks.
  optimal_rainfall: {text: 1500–2000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 1000–4000 mm, credit: FAO EcoCrop}
  soil: Rice grows best in clay or clay loam that holds water.
  frost_tolerance: Rice is killed by frost, and nights below about 15 °C before and during flowering cause empty grains.
  fertilizer:
    - Irrigated rice typically gets 100–120 kg N, 40–60 kg P2O5 and 40–60 kg K2O per hectare; go by a soil test.
    - Give rice its phosphorus and potash at planting, and split the nitrogen between planting, tillering and panicle formation.
    - On zinc-poor soil, rice typically gets 25 kg of zinc sulphate per hectare before transplanting.
    - {text: "The fertiliser dose for paddy per acre in India is about 50 kg DAP, 25 kg muriate of potash and 10 kg zinc sulphate at puddling, plus 90 kg urea in three equal splits: in the first week, at three weeks and at six weeks after transplanting. Hybrids need about a quarter more; adjust to a soil test.", conditions: [South Asia]}
    - For the basal application in paddy, mix all the phosphorus, half to all of the potash and a third of the nitrogen into the mud at the last puddling. Per acre that is about 50 kg DAP, 25 kg muriate of potash and 20 kg urea. Apply 10 kg zinc sulphate separately from the DAP.
    - "Apply urea to paddy in three splits of about 30–35 kg per acre: at or just after transplanting, at tillering (20–25 days) and at panicle initiation (40–50 days). Drain the field first, broadcast on dry leaves and flood again after a day or two. Urea after heading brings pests and lodging."
    - For top dressing short-duration paddy such as ADT 43 at about 40 days after transplanting, give 25–30 kg urea and 10–15 kg muriate of potash per acre, as the panicle is then forming. Apply it on drained, moist soil, and cut the urea if the leaves are dark green.
    - For fertiliser in a paddy nursery, work 100 kg of rotted manure, 1 kg urea, 2–3 kg single superphosphate and 0.5–1 kg zinc sulphate into each 100 square metres before sowing. Top-dress another 1 kg of urea about 15 days after sowing if the seedlings are pale.
    - For manuring paddy, plough in 10 tonnes of farmyard manure or compost per hectare (4 tonnes per acre) three to four weeks before transplanting, or bury a 45-day dhaincha crop. Either saves about a quarter of the nitrogen. Add the phosphorus and potash at puddling and split the remaining nitrogen.
    - For manuring upland paddy, work in 5–10 tonnes of farmyard manure per hectare before sowing and give about 40–60 kg N, 30 kg P2O5 and 30 kg K2O. Put the phosphorus and potash in the furrow, and split the nitrogen after the first and second weedings on moist soil. Lime very acid soil.
    - {text: "Boro rice in eastern India needs about 120 kg N, 60 kg P2O5 and 60 kg K2O per hectare, or about half that on the rich valley soils of the north-east. Give manure, phosphorus, potash and a quarter of the nitrogen at puddling, half the nitrogen at tillering and the rest at panicle initiation.", conditions: [South Asia]}
    - Biofertilisers for rice are Azospirillum and phosphate-solubilising bacteria, used on the seed, as a seedling root dip or at about 2 kg each per hectare mixed with compost. Azolla or blue-green algae can be spread on the water a week after transplanting. Together they save about 20–30 kg of nitrogen per hectare.
    - "The micronutrients that paddy most often lacks are zinc and iron. Rusty brown spots on older leaves mean zinc: apply 25 kg zinc sulphate per hectare. Yellow-white young leaves on light soil mean iron: keep the field flooded and spray 0.5–1% ferrous sulphate two or three times. Add boron only on a soil test."
    - For an NPK spray on paddy, dissolve 1 kg of water-soluble 19:19:19 in 100 litres of water at tillering, or 1–1.5 kg of 13:0:45 in 100 litres at the boot stage for grain filling. Use 150–200 litres per acre in the evening, and avoid spraying while the flowers are open.
    - For more tillers in paddy, transplant young seedlings shallowly, keep only 2–3 cm of water, remove weeds and top-dress 30–35 kg urea per acre at 20–25 days. Add zinc sulphate if none was given. Deep water, deep planting and old seedlings are the usual causes of poor tillering.
    - For good ear formation and grain setting in paddy, give the last urea and some potash at panicle initiation, and never let the field dry from booting to the milk stage. A spray of 1–1.5% potassium nitrate (13:0:45) at booting helps the grains fill. Watch for stem borer, neck blast and gundhi bug.
    - Give paddy about 20–30 kg muriate of potash per acre, all at puddling on heavy soil, or half then and half at panicle initiation on light soil. Potash stiffens the straw, fills the grain and lessens brown spot and stem rot.
    - If DAP was missed at paddy transplanting, broadcast it within the first three weeks; later it does little good and feeds algae. Where the previous wheat crop had its full phosphorus and the soil is not deficient, paddy often needs none.
    - Gypsum is needed for paddy only on sodic soil or with sodic tubewell water, at a rate set by a soil test, commonly 1–4 tonnes per acre. Mix it into the top 10 cm and pond water for 10–15 days before transplanting. As a sulphur fertiliser, 50–100 kg per acre is enough.
    - Plant growth regulators (PGRs) and tonics are seldom needed in paddy. Gibberellic acid is used mainly in hybrid seed production, and seaweed or humic products give small, uncertain gains. Poor growth is better cured with timely urea, zinc, shallow water and weeding.
    - To grow paddy organically, bury a dhaincha green manure, add 5 tonnes of compost or 2 tonnes of vermicompost per hectare, and dip seedlings in Azospirillum and phosphate bacteria. Grow azolla on the water and top-dress with neem or mustard cake at tillering.
  harvest:
    - Harvest rice when 80–85% of the grains are straw-coloured, about 30 days after flowering, and thresh promptly.
    - {text: "In India, paddy is ready to harvest 30–35 days after flowering, when the grain is hard and has about 20–22% moisture. Cutting green gives chalky grain, and delay causes shedding and breakage. Dry it to 17% or less for government procurement.", conditions: [South Asia]}
  storage:
    - Dry paddy to 12–14% moisture, or 12% and below for seed, and store it in clean, sealed bins or bags off the floor.
    - To keep weevils (ghun) out of stored rice, dry it well, clean it and seal it in an airtight drum or hermetic bag. Sieve infested rice and air it in shade, as hot sun cracks milled grain, or freeze small lots for four days. Leave fumigation to licensed operators.
  companions: Rotate rice with wheat, mustard, potato or pulses, and grow a green manure such as dhaincha before it.
  pests:
    - The main pests of rice are stem borers, brown planthopper, leaf folder, gall midge, gundhi bug, hispa and rats.
    - "For pest control in paddy, avoid excess urea, clip seedling tips, leave alleys and set pheromone traps. Spray only when damage is rising: chlorantraniliprole or cartap for stem borer and leaf folder, pymetrozine or dinotefuran for planthoppers, and malathion for gundhi bug, following the label. Early sprays kill the spiders that hold pests down."
    - Sucking pests in paddy are planthoppers (tela), green leafhoppers, thrips and aphids. Stop urea, drain the field for three or four days and check the stem bases. At 5–10 hoppers a hill, spray pymetrozine, dinotefuran or triflumezopyrim at the base; thiamethoxam suits leafhoppers and thrips, following the label. Avoid pyrethroids.
    - Caterpillars (sundi) in paddy are usually leaf folder, stem borer, caseworm or armyworm. Put up bird perches, release Trichogramma and avoid excess urea. When about one leaf in ten is damaged or dead hearts appear, spray chlorantraniliprole, flubendiamide or cartap, following the label.
    - For organic pest control in rice, grow a resistant variety, clip seedling tips, set pheromone traps and bird perches, and release Trichogramma weekly from a month after planting. Spray neem seed kernel extract or Bt for caterpillars and Beauveria for hispa and hoppers, following the label.
    - Pests in a paddy nursery are mainly thrips, stem borer, hispa and swarming caterpillars. Flood the bed briefly to float off caterpillars and drown thrips, and pick off egg masses. If damage continues, use thiamethoxam for thrips or cartap or fipronil granules for borers, following the label.
  diseases:
    - The main diseases of rice are blast, bacterial leaf blight, sheath blight, brown spot, false smut and tungro.
    - For disease control in paddy, sow treated seed of a resistant variety, avoid excess urea and keep bunds clean. At first signs, spray tricyclazole for blast, hexaconazole or validamycin for sheath blight, and propiconazole for brown spot and false smut, following the label. For bacterial leaf blight, drain the field and stop nitrogen.
    - For a fungal attack in paddy, stop urea and drain standing water for a few days. A broad fungicide such as azoxystrobin plus difenoconazole or tebuconazole plus trifloxystrobin covers blast, sheath blight, brown spot and grain discolouration; spray at first symptoms or at booting, following the label.
    - Black or discoloured grains in paddy are caused by fungi and bug feeding in wet weather at heading. Spray propiconazole or tebuconazole plus trifloxystrobin at booting to early heading, following the label. Control gundhi bug, dry the harvest quickly and do not keep that grain for seed.
  weeds:
    - Weed rice about 20 and 40 days after planting; standing water holds back barnyard grass and many other weeds.
    - For weed control in transplanted paddy, apply pretilachlor or butachlor in standing water within three days of planting. For weeds that come later, spray bispyribac-sodium at 20–25 days, or metsulfuron plus chlorimuron for broadleaf weeds and sedges, following the label. Or weed by hand or cono weeder at 20 and 40 days.
    - For weed control in a paddy nursery, water the bed beforehand and destroy the first flush of weeds. Apply pretilachlor with safener about three days after sowing sprouted seed, or spray bispyribac-sodium at about 15 days, following the label. Pull out barnyard grass so that it is not transplanted.
    - For broadleaf weeds and sedges (motha, dila) in paddy, spray metsulfuron plus chlorimuron, ethoxysulfuron or bensulfuron 20–25 days after transplanting, following the label. Drain the field first and flood it again after two days. These herbicides do not kill grasses.
    - When a herbicide such as Almix fails in paddy, the weeds are usually grasses, which it does not kill, or were too old, under water or resistant. Do not repeat it at a higher rate. Pull large weeds by hand, and use bispyribac-sodium or fenoxaprop on young grasses, following the label.
    - Green algae or scum on paddy water smothers young seedlings in stagnant, phosphate-rich water. Drain the field for a few days, rake off the mat and work DAP into the mud instead of broadcasting it. Copper sulphate at the water inlet clears bad cases, following the label, but kills fish.
  toxicity: The rice plant is not poisonous, but cooked rice left warm for hours can cause food poisoning.
  pollination: Rice is self-pollinating.
  lifespan: Rice is grown as an annual, though the stubble can regrow to give a smaller ratoon crop.
  propagation: Rice is grown from seed.
  spacing:
    - Transplant paddy at 20 × 15 cm, about 33 hills per square metre, or 15 × 15 cm for late planting and short-duration varieties. Leave a 30 cm alley every 2–3 m to let in air and make it easier to check for planthoppers.
    - In the SRI or Madagascar method, paddy is spaced 25 × 25 cm plant to plant and row to row, with one seedling of 8–12 days per hill. That gives 16 hills per square metre and lets a cono weeder run both ways.
  yield:
    - To increase the production of paddy, use certified seed of a recommended variety, transplant young seedlings on time at about 33 hills per square metre, and keep weeds out for 45 days. Give balanced NPK with zinc, split the urea, avoid water stress at flowering and check weekly for borers, hoppers and blast.
    - {text: "In India, irrigated paddy yields about 22–30 quintals per acre, hybrids 28–35, basmati 15–22 and rainfed upland rice 8–12. Milling gives about 65–68 kg of rice from 100 kg of paddy.", conditions: [South Asia]}
  symptoms:
    - "Yellow leaves in paddy usually mean lack of nitrogen if old leaves pale evenly: top-dress urea. Rusty spots with stunting mean zinc deficiency: apply zinc sulphate. Yellow-white new leaves mean iron deficiency: flood and spray ferrous sulphate. Yellowing from the tip with wavy edges is bacterial blight, so stop urea; for yellow patches, check the stem bases for hoppers."
    - To tell what is wrong with a rice crop, look at the pattern. Dead centre shoots or white ears mean stem borer; folded, streaked leaves, leaf folder; round burnt patches, planthoppers; eye-shaped spots, blast; blotches near the water line, sheath blight; leaves drying from the tip, bacterial blight; and rusty, stunted plants, lack of zinc.
    - "Reddening of paddy leaves two to four weeks after transplanting is most often zinc deficiency (khaira), with rusty spots on the lower leaves: drain briefly and apply 10–25 kg zinc sulphate per acre. Bronzing in acid, waterlogged soil is iron toxicity, helped by drainage and potash. Orange, stunted hills with green leafhoppers suggest tungro."
    - Black roots in paddy, with a rotten-egg smell and yellow, stunted plants, come from sulphide in stagnant, airless mud, often with undecayed straw. Drain the field until hairline cracks appear, stir the soil with a weeder and then irrigate lightly with fresh water. New white roots should follow within a week or so.
    - "Yellow seedlings in a paddy nursery lack iron if the youngest leaves are yellow to white: keep the bed flooded and spray 0.5–1% ferrous sulphate two or three times, a week apart. If older leaves pale first, they lack nitrogen: top-dress about 1 kg urea per 100 square metres."
    - Wilting or drying of paddy hills has a few usual causes. A centre shoot that pulls out means stem borer; young hills that collapse and ooze when cut, the kresek stage of bacterial blight; tall, pale plants with rotten bases, foot rot; and eaten roots, termites or root weevil. Uproot a few to see, drain briefly and hold back urea.
    - Paddy that heads too early, on short plants with few tillers, was usually transplanted as over-aged seedlings, or is a short-duration variety under stress. Heading cannot be reversed. Keep the field watered and give the remaining urea at once to support later tillers; next time use seedlings under 30 days old.
    - Lodging in paddy, transplanted or direct-seeded, comes from excess nitrogen, dense sowing, deep water and wind. Stop urea, drain the field and tie fallen hills into upright bundles so that the panicles stay dry; harvest as soon as ripe. Next season use less nitrogen, enough potash and a stiff-strawed variety.
    - White, empty ears in paddy are stem borer damage if the ear pulls out easily and the stem is bored, and neck blast if the neck is blackened. Scattered chaffy, spotted grains point to gundhi bug. Affected ears will not fill, so protect the crop at booting next time.
    - Chaffy or unfilled grains in paddy follow drought, heat above about 35 °C, cold or heavy rain at flowering, excess nitrogen, or attack by gundhi bug, stem borer or sheath rot. Keep water in the field at flowering, give potash and plant on time.
    - Drying leaf tips in paddy come from bacterial blight if they run down the edges in wavy stripes, lack of potash if old leaves have brown margins, or salty water if tips turn white in patches. Stop urea for blight, give potash for the deficiency, and flush salts with fresh water.
    - "Slow growth of paddy after transplanting is usually due to lack of nitrogen or zinc, deep water, weeds, salty soil or damaged roots. Pull up a hill: if roots are white, give urea and zinc sulphate; if black, drain the field; if galled or eaten, treat for nematodes or root weevil."
    - Panicles that stay stuck in the sheath in paddy point to sheath rot if the sheath has brown blotches, and otherwise to drought or cold at booting. Keep the field watered, and for sheath rot spray propiconazole at booting, following the label.
    - Brown spots on paddy leaves are brown spot disease if oval like sesame seed, blast if spindle-shaped with grey centres, and zinc deficiency if dusty and rusty on young, stunted plants. Give potash and propiconazole for the first, tricyclazole for blast, and zinc sulphate for the last, following the label.
