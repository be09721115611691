name: cattle
kind: livestock
category: ruminant
scientific_name: Bos taurus
aliases: [cow, bull, calf, calves, heifer, steer, ox, oxen, bullock, dairy cow, beef cattle, milch cow, bovine, gai, gaay, गाय, vaca, ganado vacuno, 牛, 奶牛, dairy farming, dairy farm, cowshed, mombe, ng'ombe, inkomo, gaushala, milking cow, crossbred cow, catle, bullack, bullok, oxe]
facts:
  description:
    - Cattle are large, cud-chewing herd animals that turn grass and crop residues into milk and meat.
    - A cow is a female that has calved, a heifer a young female that has not, a bull an entire male, and a steer or bullock a castrated male. An ox is a trained draught animal, the young is a calf, and a group is a herd.
    - "A cow has one stomach with four compartments: the rumen, reticulum, omasum and abomasum. Microbes in the rumen ferment grass, which she brings up and chews again as cud. Her udder has four quarters, each with one teat."
    - "Adult cattle have 32 teeth, with a hard pad in place of upper front teeth. To tell their age, count the permanent lower incisors: two at about two years, four at two and a half to three, six at three and a half and eight at four to five."
    - Cattle lie down for 10–14 hours a day but sleep for only about four. Both sexes grow horns unless the breed is polled. They cannot see red well, so it is movement and not colour that provokes a bull.
    - A steer is a castrated male, a bull an intact one, a heifer a female that has not calved, and an ox a steer trained for work. Polled cattle are naturally hornless; in horned breeds both sexes have horns.
    - Bulls are not angered by red. Cattle see red poorly, and charge at movement. With eyes on the sides of the head they see about 330 degrees, with a blind spot directly behind.
    - A cow has 32 teeth and no upper front ones, only a tough dental pad, so she tears grass with her tongue. Cattle chew the cud for about eight hours a day.
    - Cows sleep lying down, for about four hours a day in short spells, though they can doze standing. Lying down is not a sign of rain; cattle rest that way for 10–14 hours daily.
    - A cow's udder has four quarters, each with one teat. Cows give milk only after calving, and are usually milked for ten months, rested for two and calved once a year.
    - Zebu cattle (Bos indicus) have a shoulder hump, drooping ears and a loose fold of neck skin called a dewlap, and stand heat and ticks well. European cattle (Bos taurus) are humpless and suit cool climates.
    - Cattle give off methane mostly by belching, as microbes in the rumen ferment their feed. A cow produces about 70–120 kg a year.
    - A freemartin is a heifer born twin to a bull. About nine in ten are infertile, because the twins shared blood and hormones in the womb, so they are usually reared for beef.
    - Dairy cattle, such as Holsteins and Jerseys, are lean and angular with large udders, and put their feed into milk. Beef cattle, such as Angus and Herefords, are blocky and muscular, and give only enough milk for a calf.
    - Grass-fed beef comes from cattle raised wholly on pasture and forage, and is leaner and slower to finish. Grain-fed cattle also start on grass, but spend their last four to six months in a feedlot.
    - A ring is put in a bull's nose so that he can be led and controlled safely. Ear tags and brands identify cattle and their owner, and cowbells help herders find them on open grazing.
    - A group of cows is called a herd. Cattle are social animals with a rank order and preferred companions, which they groom by licking, and they become stressed when kept alone.
    - Cows moo to call their calves, find the herd, and signal hunger, pain or being on heat. Each cow has her own voice, which her calf recognises.
    - Cattle have cloven hooves, each split into two toes, with two small dewclaws behind. A cow uses her tufted tail to swish away flies.
    - Cows have a keen sense of smell and hear higher sounds than people do. Cattle judge depth poorly, so they baulk at shadows, puddles and cattle grids.
    - A cow's horns have a living core of bone covered in keratin. Horns grow throughout life and, unlike antlers, are never shed.
    - Cows can swim well, and can run at about 25–40 km/h over a short distance, though they usually walk at 3–4 km/h.
    - A cow makes milk in her udder, where millions of tiny sacs called alveoli build it from nutrients in her blood. About 400–500 litres of blood pass through the udder for each litre of milk.
    - The life cycle of a cow begins as a calf, weaned at about two months on dairy farms or six to eight in beef herds. A heifer is mated at around 15 months and calves at two years, becoming a cow.
  family: Bovidae
  origin:
    - Cattle were domesticated from the wild aurochs, about 10,000 years ago in the Near East and later, as humped zebu, in the Indus region.
    - Brazil and India keep the most cattle today.
    - Cows live on farms, ranches and open grassland on every continent except Antarctica, with the largest numbers in Brazil and India. Cattle graze pasture and are sheltered in a barn, byre or cowshed. Their wild ancestor, the aurochs, died out in 1627.
    - Texas has the most cattle in the United States, followed by Nebraska and Kansas. California produces the most milk and Wisconsin the most cheese. India is the world's largest milk producer.
  uses:
    - Cattle are kept for milk, beef, hides, draught power and manure.
    - Meat from cattle is beef, or veal from calves. A 550 kg steer gives a carcass of about 330 kg and some 200–230 kg of packed meat. Cattle also supply leather, tallow and gelatine, and each gives 10–30 kg of dung a day for manure or biogas.
    - Grass-fed beef comes from cattle finished on pasture, which takes 24–30 months and gives leaner meat. Grain-fed cattle spend their last three to six months in a feedlot and have more marbling.
    - Beef is the meat of grown cattle and veal that of calves. A 550 kg steer gives a carcass of about 340 kg and roughly 220 kg of cuts. The hide makes leather, the fat tallow, and the skin and bones gelatine.
    - Dairy products made from cow's milk include butter, ghee, cheese, yoghurt, cream, ice cream and milk powder. About 10 litres of milk make 1 kg of hard cheese, and about 20 litres make 1 kg of butter.
    - Whole cow's milk is about 87% water, 3.5–4% fat, 3.3% protein and 4.8% lactose, with about 65 calories and 120 mg of calcium per 100 ml.
    - Milk is processed by chilling it on the farm, then pasteurising it, usually at 72 °C for 15 seconds, to kill germs. Homogenising breaks up the fat so that the cream does not rise.
    - Cheese is made from milk by souring it with bacteria, setting it with rennet, cutting the curd, draining off the whey, and salting, pressing and ageing the curds. Butter is made by churning cream.
  varieties:
    - The main dairy breeds of cattle are Holstein, Jersey and Brown Swiss, and the main beef breeds Angus, Hereford, Charolais and Brahman.
    - For hot climates, zebu dairy breeds such as Gir, Sahiwal and Red Sindhi, or their crosses with Jersey or Holstein, cope best.
    - When buying a dairy cow, choose one in her first or second lactation, and see her milked out three times running. She should be alert and wedge-shaped, with sound feet and a soft udder with four working teats. Ask for vaccination records and brucellosis and tuberculosis tests.
    - {text: "For beef in dry, tick-infested parts of Africa, local breeds such as Boran, Tuli, Nguni, Mashona and Bonsmara are hardiest. For milk, Friesians suit cool highlands with good feed, while Jerseys, Ayrshires and Sahiwal crosses need less feed and stand more heat.", conditions: [Africa]}
    - For a family milk cow, a Jersey, Guernsey or Dexter is the usual choice, being small and giving rich milk. She needs about a hectare of grazing, hay for the off season, company, milking every day and a calf each year.
    - Zebu or desi cattle have a hump and loose skin, stand heat and ticks and give less but richer milk. European cattle are humpless and give more, but need better feed and care. Crossbreds of about half European blood suit most tropical smallholders.
  feed:
    - Feed cattle mainly on pasture, hay, silage or green fodder, about 2–3% of body weight a day as dry matter, with salt and a mineral mixture.
    - A milking cow needs about 1 kg of concentrate for every 2.5–3 litres of milk, on top of plenty of good forage.
    - Give a newborn calf colostrum equal to about 10% of its weight within 2 hours of birth, and a second feed within 12 hours.
    - Feed a young calf 10–15% of its weight in milk daily, with clean water and calf starter from the first week.
    - Change a cow's ration gradually over 2 weeks, as a sudden feed of grain causes acidosis and lush legumes cause bloat.
    - Chopped carrots, apples and pumpkin are safe treats for cattle, but whole ones can choke them.
    - A daily ration for a 400 kg cow giving 10 litres of milk is about 25–30 kg of green fodder, 4–5 kg of straw or hay, 4–5 kg of concentrate, 50 g of mineral mixture and 30 g of salt. Chop the fodder, make a third of it legume, and split the concentrate between milkings.
    - To mix 100 kg of home-made cattle feed or dairy meal, use about 35 kg of crushed maize or other grain, 32 kg of oil cake, 30 kg of wheat or rice bran, 2 kg of mineral mixture and 1 kg of salt. Store it dry and use it within a month.
    - Give a pregnant cow an extra 1–2 kg of concentrate a day in her last two months, with good fodder, but do not let her get fat. Build up her milking ration over the last three weeks (steaming up), and avoid extra calcium then, as it makes milk fever likelier.
    - After calving, give a cow plenty of lukewarm water, good hay or green fodder and a light bran mash. Raise concentrate by about half a kilogram a day until her yield stops rising, and do not milk her right out for the first two days if she is prone to milk fever.
    - "Feed a weaned heifer good fodder freely with 1–2 kg of concentrate a day and minerals, so that she gains 500–700 g a day. Breed her by weight and not age, at about 60% of adult weight: some 250 kg for a crossbred and 350 kg for a Holstein."
    - To rear an orphan or bucket-fed calf, give colostrum first, then about 2 litres of warm milk or replacer twice a day, rising to 3, from clean vessels. Offer water, starter and hay from the first week, and wean at 8–12 weeks, once it eats about 1 kg of starter a day.
    - "To feed cattle through the dry season or a drought, store hay, silage and crop residues early and add protein: 0.5–1 kg of oil cake a day, legume hay, tree pods or a urea-molasses block. Wean calves and sell surplus animals before they lose condition."
    - A working ox needs about 6–8 hours of grazing or fodder to appetite, plus 1.5–2.5 kg of grain or bran on working days. Start feeding up two months before ploughing, work him in the cool hours for no more than five or six a day, and water him often.
    - Give adult cattle about 50 g of mineral mixture and 30 g of salt a day, and calves 20–25 g of the mixture, in feed or as a lick. Shortage shows as poor fertility, low yield, a rough coat and licking soil.
    - Cattle can eat banana leaves and stems, sugarcane tops, sweet potato vines, groundnut haulms, maize stover, pumpkins and wilted cassava leaves as part of the ration. Never give them a heap of cooked rice, bread, flour or party leftovers, which causes deadly acidosis, or anything containing meat and bone meal.
    - To fatten beef cattle in a pen, build up over three weeks to a ration of about 70–80% grain-based feed and 20–30% roughage, with 12–13% protein. They eat about 3% of their weight daily, gain 1–1.5 kg a day and finish in about 90 days.
    - Cattle can eat potatoes, sweet potatoes, beets, cabbage and apples if they are chopped or crushed against choking and introduced slowly. Do not feed green or sprouted potatoes, mouldy sweet potatoes or many onions.
    - Rice or wheat straw alone will not maintain cattle, as it has only 3–4% protein. Chop it and feed it with green fodder or legume hay, a little oil cake and minerals, or treat it with urea.
    - Wet brewers' grains are a good protein feed for dairy cattle at up to about 10 kg a day. Use them within two or three days or ensile them, as they mould fast.
    - Molasses gives cattle energy and makes straw tastier. Give up to about 1–2 kg a day, diluted and sprinkled on fodder. Large amounts cause scouring and poisoning.
    - Azolla can be fed fresh to cattle at about 1–2 kg a day, washed and mixed with their concentrate. It is rich in protein but over 90% water, so it supplements the ration and does not replace it.
    - To prevent bloat in cattle on berseem, clover or alfalfa, give dry fodder first, wait until the dew has dried, and mix the legume with straw or grass. Never turn hungry animals onto it.
    - Calves begin to nibble grass and hay at one or two weeks and chew the cud by about a month, but cannot live on fodder alone until four to six months old. Give them their own clean water from the first week.
    - Cattle graze for about eight hours a day and eat roughly a tenth of their weight in fresh grass, or 40–60 kg for a large cow. Hay equal to 2–2.5% of body weight, 10–15 kg, replaces it.
    - Liquid calcium tonics do not raise milk in a cow that already gets a balanced ration with mineral mixture. Energy, protein and water are the usual limits, so spend on fodder and concentrate first.
    - Chopping fodder to 2–3 cm with a chaff cutter cuts waste by up to about a third, because cattle cannot pick out only the leaves. Mix green and dry fodder together, and keep hands clear of the rollers.
    - A dry or non-milking cow can be kept on about 15–20 kg of green fodder and 5–6 kg of straw or hay a day, with 1 kg of concentrate if the fodder is poor, and salt and minerals.
    - Feed a breeding bull good forage with 2–3 kg of concentrate a day and minerals, so that he is fit but not fat. Give him exercise, a nose ring and a strong pen.
    - To prepare 100 kg of concentrate feed for dairy cattle, grind and mix 35 kg maize or other grain, 32 kg oil cake, 30 kg bran, 2 kg mineral mixture and 1 kg salt. Feed about 1.5 kg a day for upkeep, plus 1 kg for every 2.5 litres of milk.
    - Liver tonics for cattle and poultry are herbal or vitamin supplements given for poor appetite, or after illness or deworming. They do not cure infection or flukes, so call a vet if the animal stays off feed. Give them following the label.
    - Feed a working bullock all the straw it will eat, 10–15 kg of green fodder and 1.5–3 kg of concentrate a day according to the work, with salt and mineral mixture. Water it three times a day and rest it in the midday heat.
    - Cows are herbivores. On farms they eat grass, hay and silage, with grain, oilcake and minerals for milk or fattening. Feral cattle eat grasses, herbs and some leaves, as their wild ancestor did.
  water:
    - Give cattle clean water at all times; a cow needs about 4 litres for each litre of milk, and up to twice her usual amount in hot weather.
    - Cattle that drink too little give less milk at once. Keep water always in reach, or offer it at least three or four times a day, from a shaded trough scrubbed weekly. Fence them out of stagnant ponds, which spread fluke and leptospirosis.
  daily_water:
    - 30–60 L for a dry or beef cow
    - 60–150 L for a milking cow
  housing:
    - Cattle need an airy shed with shade, a dry bedded place to lie, a non-slip floor that drains, and strong fencing.
    - Keep calves in clean, dry, draught-free pens away from adult cattle.
    - A cow and calf need roughly 0.5–1 hectare of good pasture, and many times that on dry range.
    - To keep cattle or buffaloes, secure fodder and water first, then buy healthy animals in their first or second lactation and build an airy, well-drained shed. Give green and dry fodder, concentrate by yield and a mineral mixture, vaccinate, control ticks and worms, and aim for a calf every 12–14 months.
    - To start a dairy farm, find a reliable milk buyer and begin with two to five good cows, bought a few months apart so that milk flows all year. Plant fodder first, about 0.1–0.2 hectare a cow if irrigated. Profit depends on cheap home-grown feed, regular calving, clean milking and records.
    - Build a cow shed on high ground, open-sided in hot climates, with a roof at least 3 m high. Give each cow a standing about 1.2 m wide and 1.7 m long on a grooved floor sloping to a drain, a manger, and a yard of about 7 m². Remove dung twice a day.
    - A zero-grazing unit keeps cows housed and brings cut fodder to them. Each cow needs a roofed resting cubicle about 1.2 × 2.1 m, a concrete walking area, and feed and water troughs, with a milking place, calf pen and manure pit alongside. Grow about 0.4 hectare of napier grass per cow.
    - A basic livestock shelter is a three-sided shed on well-drained ground, with its back to the prevailing wind, a sloping roof and dry bedding. Allow about 4–6 m² per cow, 1.5 m² per sheep or goat and 10 m² per horse, with an opening wide enough that one animal cannot block it.
    - Site a cattle kraal or boma on a slope so that it drains, with at least 3–5 m² per animal and a separate calf pen. Add crop residues as bedding, and move or clean it when muddy, since deep mud causes foot rot and mastitis.
    - In cold weather, protect cattle from wind and wet with sacking or a windbreak and deep dry straw, without closing off all fresh air. Give 10–20% more feed and water that is not icy. Young calves benefit from a sack coat.
    - Fence cattle with four or five strands of barbed or high-tensile wire about 1.2 m high, or one or two electric wires once they are trained to them. Corner posts must be well braced, and bulls need stronger fences.
    - Dehorn (disbud) calves at 2–8 weeks old, while the horn bud is still loose, using a hot iron with local anaesthetic and pain relief. Avoid the rainy fly season and check the wounds for maggots. Dehorning older cattle is a job for a vet.
    - To handle cattle safely, move quietly, approach from the side at the shoulder and use a crush or race for treatment. Cattle kick sideways and forwards as well as back. Never trust a bull or a newly calved cow, and always have a way out.
    - Trim cattle hooves once or twice a year if they are housed, and whenever the toes grow long or cross. Keep floors clean and dry, and give a soft place to lie for 12 hours a day.
    - To train oxen, pair two calm steers of equal size at about two to three years. Get them used to the halter, yoke and voice commands, then to dragging a log, in short daily lessons over about a month. A pair ploughs roughly 0.2–0.4 hectare a day.
    - To transport cattle, use a vehicle with a non-slip floor and ramp, load calmly, travel in the cool of the day and carry any movement permit required. Do not move animals that are sick, lame or near calving. Give water and hay on arrival.
    - Cattle are herd animals and fret alone, so keep at least two, or give a single cow the company of her calf or other grazing stock.
    - For cattle shed (gotha) management, give each adult about 3.5–4 square metres under an airy roof, with a sloping, non-slip floor and a drain. Remove dung twice a day, keep clean water always at hand and limewash regularly. An open yard where animals move freely (mukt gotha) saves labour.
    - {text: "For dairy farming in the hills of Meghalaya and north-east India, start with two or three Jersey or Holstein crossbreds near a milk market. Build a dry, draught-free shed, plant napier, maize and oats, and make silage for winter. Feed mineral mixture, deworm and vaccinate.", conditions: [South Asia]}
    - A family milk cow needs about 0.5–1 hectare of good pasture, some 2–3 tonnes of hay for winter, a companion and a calf each year. A Jersey gives 12–20 litres a day and a Dexter 5–10.
  floor_space: 3.5–10 m² under cover, the lower figure with an open yard as well
  temperature:
    - Cattle are most comfortable at about 5–25 °C, and zebu breeds stand more heat.
    - In hot weather give cattle shade, fans and cool water, and feed them in the cool of the day.
  body_temperature: 38–39.3 °C
  reproduction:
    - Breed a cow about 12 hours after she is first seen standing to be mounted, and again 60–90 days after calving, aiming for a calf a year.
    - A cow in heat is restless, bellows, passes clear mucus and stands still when others mount her.
    - Call a vet if a calving cow strains hard for 30–60 minutes without progress, or keeps the afterbirth for more than a day.
    - Bull calves not wanted for breeding are best castrated young, before about 3 months, by a trained person with pain relief.
    - A cow or heifer that does not come on heat is most often too thin, short of minerals, wormy or suckling, or her heats are being missed; she may also be pregnant. Improve her feed, give mineral mixture daily, deworm, and watch at dawn and dusk. Have a vet examine her if three months have passed since calving.
    - A cow comes on heat about every 21 days and stands for 12–18 hours. If she is seen on heat in the morning, inseminate that evening; if in the evening, next morning. A little blood two days later is normal and says nothing about whether she has conceived.
    - The first sign that a cow is pregnant is no return to heat three weeks after service. A vet can confirm it by ultrasound or a blood test from about 30 days, or by rectal examination from 45–60 days. Calving is due about nine months and a week after service.
    - Signs that a cow is about to calve are a tight udder, a swollen vulva with thick mucus, sunken ligaments beside the tail and restlessness. The calf should appear front feet first, with its nose on them, within an hour or two of the water bag. Call a vet for any other position.
    - To care for a newborn calf, clear its nose, let the cow lick it or rub it dry, dip the navel in iodine and see that it drinks colostrum within two hours. Do not wait for the afterbirth to drop. It should stand within an hour.
    - Abortion in cows can be caused by brucellosis, leptospirosis, neospora, Rift Valley fever, any high fever or mouldy feed. Isolate the cow, handle the foetus and afterbirth only with gloves, keep dogs away and call a vet to test her. Boil her milk.
    - A white, yellow or foul discharge from a cow after calving means an infected womb (metritis), and needs a vet, the same day if she is feverish or off feed. An odourless red-brown discharge for two weeks after calving, and clear mucus at heat, are normal.
    - One mature bull serves about 25–30 cows, and a young bull 15, from about 18–24 months old. Have him checked for fertility and venereal disease, and change him every two or three years so that he does not mate with his daughters.
    - If a cow rejects her calf, pen them together, restrain her so that it can suck several times a day, and check her udder for pain. Rubbing the calf with her birth fluids or a little bran encourages licking. Make sure that it gets colostrum.
    - A heifer born twin to a bull calf is a freemartin, and about nine in ten are sterile. The bull twin is normally fertile, as are twins of the same sex.
    - "Castrate a bull calf before about three months old: with a rubber ring in the first week or so, or by Burdizzo or knife with pain relief. Calves meant for draught are often left until 12 months or more, which needs a vet. Choose cool, dry weather with few flies."
    - If a calving cow has strained for half an hour with both front feet and the nose showing, wash, fix clean ropes above the fetlocks and pull gently downwards only as she strains, with no more than two people. If the head or a leg is back, or only a tail shows, call a vet at once.
    - To revive a newborn calf that is not breathing, sit it upright on its breastbone, clear its mouth, rub it hard and tickle inside a nostril with straw. Do not hang it upside down.
    - A cow that is on heat every few days or constantly, or stops cycling, may have an ovarian cyst, which a vet can treat with hormones. A few pregnant cows also show heat, so have her checked before inseminating again.
    - A cow can calve up to about ten days either side of her due date, and bull calves tend to come later. Call a vet if she is more than two weeks overdue, or is restless and straining with nothing showing, which may be a twisted womb.
    - To get a calf every year, a cow must conceive within about 85 days of calving. Have her in good condition at calving, feed well in early lactation, watch for heat from six weeks and test for pregnancy two months after service.
    - To wean beef calves with little stress, vaccinate and dehorn them some weeks before, then put them across a strong fence from their mothers, or fit nose flaps, for about a week. Bawling stops in three or four days.
    - Cow's milk can be used by people from about four or five days after calving, when the colostrum has cleared and it no longer curdles on boiling. A pregnant cow can be milked until two months before she is due.
    - No feed, medicine or timing of service decides whether a cow has a heifer or a bull calf; it is about half and half. Only sexed semen shifts the odds.
    - A dry cow that will not conceive after veterinary treatment seldom repays her feed. Before culling her, have a pregnancy check, since many supposedly barren cows prove to be in calf.
    - Heifers should first calve at about two years old and 85% of mature weight, bred to an easy-calving bull. Heifers need help more often than cows, so check them every few hours. Get help if there is no progress an hour after the water bag appears, and see that the calf sucks within two hours.
    - A cow or buffalo whose heat does not stop, or returns every few days, most likely has a cyst on the ovary. Do not keep inseminating her. A vet can confirm it by examination and treat it with hormones; feed mineral mixture and avoid mouldy feed.
    - A cow gives birth after about nine months, usually lying down and away from the herd. The calf comes front feet first with its nose between them. She licks it dry, and it stands and suckles within an hour or two.
  gestation: 277–289 days, or about 283 on average
  litter_size: 1 calf, rarely twins
  breeding_age:
    - 13–18 months for European breeds
    - 24–36 months for zebu breeds
  heat_cycle: 18–24 days
  weaning_age:
    - 56–90 days for dairy calves
    - 180–240 days for beef calves
  longevity: 15–20 years, though most dairy cows are kept for only 5–7
  weight: 300–800 kg for cows, depending on breed
  height: 1.1–1.5 m at the shoulder
  yield:
    - A dairy cow gives about 2,000–10,000 litres in a 305-day lactation, depending on breed and feeding.
    - To raise a cow's milk yield, give more good green fodder, a balanced concentrate, minerals and unlimited water, keep her cool and milk at regular times.
    - A sudden drop in a cow's milk is usually from mastitis, fever, being on heat, hot weather, short water or a change of feed or milker. Check her udder, temperature and appetite. A slow fall of up to 10% a month after the second month is normal.
    - To raise the fat and SNF in milk, feed enough long fibre such as hay or straw, add cottonseed or other oil cake and minerals, and avoid big feeds of grain. Milk right out, since the last milk is richest. Fat is naturally lowest at peak yield and in Holsteins.
    - A cow gives milk only after she has had a calf. Yield peaks at 6–8 weeks, and she is milked for about ten months, then rested for two before calving again. She yields most in her third to fifth lactations.
    - Bad-tasting or smelly milk comes from silage, onions, brassicas or weeds eaten shortly before milking, dirty vessels, or ketosis. Salty milk suggests mastitis or the end of lactation. Milk that curdles on boiling is sour, infected or still has colostrum in it.
    - A2 milk contains only the A2 form of beta-casein, as does most milk from zebu cattle, buffaloes and goats. Claims that it is healthier than ordinary milk are not well proven, and it has just as much lactose.
    - Low fat content in milk usually comes from too little fibre, too much grain, early lactation or incomplete milking. Feed dry fodder along with the green, include cottonseed cake and mineral mixture, and strip the udder fully, since the last milk is richest.
    - Low SNF (solids-not-fat) in milk usually means the animal is short of energy and protein, or has mastitis. Feed balanced concentrate according to yield, with legume fodder and mineral mixture, and have the udder checked.
  milk_yield:
    - 15–35 L for European dairy breeds
    - 3–15 L for zebu and crossbred cows
  harvest:
    - Milk cows twice a day at regular times with clean, dry teats, and dry them off about 60 days before calving.
    - Beef cattle are usually finished at 18–30 months, and the carcass is about 55–62% of live weight.
    - To milk a cow by hand, wash and dry your hands and her teats, and check the first squirts for clots. Close the top of the teat with thumb and forefinger and squeeze downwards with the other fingers, without pulling. Finish within about seven minutes, dip the teats and keep her standing for half an hour.
    - A cow that will not let down her milk or kicks is frightened, in pain or missing her calf. Check for sore teats and mastitis, keep a quiet routine, feed her at milking and massage the udder with a warm cloth. Do not use oxytocin injections as a routine.
    - To dry off a cow, stop her concentrate for a week and then stop milking, about 60 days before calving. Ask a vet about dry-cow tubes or teat sealant, and watch the udder for heat and swelling for two weeks.
    - A milking machine pays from about eight to ten cows. Put the cups on clean, dry teats, take them off as soon as the flow stops, wash the machine after every milking and renew the liners on schedule, since faults cause mastitis.
    - Calf sharing lets you milk a house cow once a day. From about two to four weeks old, pen the calf away overnight, milk in the morning, and leave the two together by day.
  diseases:
    - The main diseases of cattle are mastitis, foot-and-mouth disease, lumpy skin disease, blackleg, brucellosis, milk fever, bloat and calf scours.
    - Call a vet for a cow that is feverish, off her feed, not chewing the cud or unable to rise.
    - A thin, weak cow is most often underfed or carrying worms or fluke, so check her ration and have her dung tested.
    - Foot-and-mouth disease, lumpy skin disease, anthrax, brucellosis and rabies are notifiable in most countries, so call a vet at once if you suspect one in cattle.
  pests:
    - The main parasites of cattle are ticks, gut worms, liver fluke, lice, mange mites and flies.
    - To deworm cattle, treat calves in their first month where roundworm is common, then every few months until a year old, and adults before and after the rains or when dung tests show a need. Use fenbendazole, albendazole, levamisole or ivermectin by weight, following the label; some are unsafe in pregnancy or for milking cows.
    - To control flies in a cow shed or piggery, remove dung and wet feed daily, drain wet spots and compost manure under cover well away. Add sticky traps, fans and fly baits such as imidacloprid or spinosad, placed out of reach of animals, feed and milk, following the label.
    - For maggots in a wound on a cow or buffalo, clip round it, remove the maggots with forceps, flush it and apply a maggot-killing wound spray, following the label. Dress it daily with fly repellent. Check navels, horns, hooves and the vulva, and call a vet for deep wounds.
    - Do not pull off a leech attached inside the nose or mouth of cattle by force; salt water makes it let go. Water the herd from troughs and not from ponds, and call a vet if bleeding or noisy breathing goes on.
    - The natural predators of cattle are wolves, bears, lions, tigers, leopards and pumas. Coyotes and dogs mainly take calves.
  toxicity:
    - Yew, oleander, ragwort, bracken, lantana, water hemlock, castor beans and large amounts of acorns poison cattle.
    - Young, droughted or frosted sorghum and wilted cherry leaves can kill cattle by cyanide poisoning.
    - Keep cattle away from urea fertiliser, old batteries, lead paint, treated seed and mouldy feed.
    - Milk from a healthy cow that has been vaccinated against rabies is safe to drink, as the vaccine is inactivated. If she was bitten by a suspect animal, ask a vet and boil the milk. Do not use milk from a cow showing signs of rabies.
    - Keep cattle out of rubber plantations with fencing or tethering. Drinking latex from cups or buckets forms a rubber mass in the stomach that needs surgery, and rubber leaves and seeds can cause cyanide poisoning. Call a vet at once for bloating, staggering or fast breathing.
    - If a cow has eaten something poisonous or sprayed fodder, move the herd away from it, call a vet at once and keep the label or a piece of the plant. Keep her quiet with water to hand. Do not drench an animal that is down or fitting, and do not use her milk or meat.
    - Snakebite in cattle or goats shows as sudden painful swelling of the face or a leg, or as drooling, weakness and paralysis. Keep the animal still and call a vet at once for antivenom. Do not cut, suck or tie off the bite.
    - Feeding poultry litter to cattle risks botulism, salmonella and drug poisoning, and is banned in many countries. Keep stock away from litter heaps and from pasture freshly spread with it.
  storage: To keep milk fresh, strain it into clean steel or aluminium cans and cool it to 4 °C within two hours, or deliver it at once. Boil or pasteurise it before drinking, as raw milk can carry brucellosis, tuberculosis and E. coli.
  symptoms:
    - A healthy cow is alert, has a moist muzzle, chews the cud for about eight hours a day and has a temperature of 38–39.3 °C, a pulse of 50–80 and 15–35 breaths a minute. To find what is wrong with a sick one, check these, then her dung, urine, udder, feet and left flank.
    - A cow that has not eaten for 24 hours needs a vet. With a temperature over 39.5 °C suspect an infection or tick-borne disease; without fever, indigestion, grain overload, swallowed wire or plastic, a sore mouth, or ketosis after calving. Meanwhile stop concentrate, offer water and fresh fodder, and do not force drenches.
    - Coughing with nasal discharge in a cow points to a respiratory infection, lungworm or dusty feed. Keep her apart in a dry, airy place and take her temperature. Fever, fast breathing or a swollen throat needs a vet the same day; say if she is pregnant, as some drugs, such as steroids, cause abortion.
    - Diarrhoea or loose motion in adult cattle is usually from lush grass, a feed change, too much grain or worms. Give hay, and plenty of water with rehydration salts. Call a vet if there is blood, fever or mouth sores, or it lasts over two days; long-lasting scour with wasting suggests fluke or Johne's disease.
    - Fever in cattle, above 39.5 °C in the cool of the day, is commonly from tick-borne disease, pneumonia, mastitis, a womb infection, three-day sickness or foot-and-mouth disease. Give shade and water, look for ticks, swollen glands and red urine, and call a vet that day. Do not give human medicines.
    - "Lameness in cattle is nearly always in the foot: a stone or thorn, foot rot, a sole ulcer or overgrown claws. Wash and examine it, and keep the animal on dry ground. Call a vet at once if several are lame and drooling, or a young animal has a hot, crackling swelling of the leg."
    - "A cow that is down and cannot stand is an emergency: around calving it is usually milk fever or nerve injury, otherwise severe mastitis, a fracture or starvation. Call a vet. Prop her upright on deep bedding in shade, offer water and turn her every three hours. Never drench a cow that is down."
    - Itching and hair loss in cattle are usually from lice or mange; round, grey, crusty patches are ringworm, and peeling of only the white skin is photosensitisation. Part the hair to look for lice, and treat the whole group with a licensed pour-on or wash, following the label.
    - Drooling in cattle may mean foot-and-mouth disease, something stuck in the mouth or throat, wooden tongue, poisoning or rabies. Do not put a bare hand in the mouth. Keep the animal apart and call a vet at once.
    - Red or coffee-coloured urine in cattle is usually redwater (babesiosis) if there is fever, and otherwise phosphorus deficiency after calving, leptospirosis or bracken poisoning. Call a vet the same day and do not make the animal walk far.
    - Blood in a cow's milk just after calving usually comes from small burst vessels and clears within a week or so; milk gently and discard it. If there are clots, heat, pain or a watery or salty change, it is mastitis and needs a vet.
    - A cold, doughy swelling of the udder and belly around calving, which keeps a fingerprint, is udder oedema and fades in a week or two with milking, massage and walking. One hot, hard, painful quarter is mastitis.
    - For cracked or sore teats on a cow, wash and dry them, milk gently with dry hands and apply udder cream after each milking. Never push a straw or wire into a blocked teat; a blocked or deeply cut teat needs a vet.
    - Cattle that eat soil, bones, cloth or plastic, or lick walls and urine, have pica, usually from lack of phosphorus, salt or fibre. Give mineral mixture and salt daily and enough roughage, deworm, and clear away bones, which can cause botulism.
    - A soft swelling under the jaw of cattle (bottle jaw) means blood protein lost to liver fluke, worms or Johne's disease. A hard lump on the bone is lumpy jaw. A hot, fast-growing throat swelling with fever is haemorrhagic septicaemia, which needs a vet at once.
    - A watery, red or cloudy eye in cattle is usually pinkeye, a grass seed or eye worms. Look under the lids, rinse with saline, keep the animal in shade away from flies and get a vet's treatment early. Never put salt, sugar or powders in the eye.
    - A cow passing little or no dung may have an impacted stomach from dry straw and too little water, swallowed plastic or a twisted gut. Give water and green fodder and stop straw and grain. Call a vet if she passes nothing for a day, kicks at her belly or swells.
    - Sudden death in cattle is most often from anthrax, blackleg, haemorrhagic septicaemia, bloat, poisoning, snakebite or lightning. Do not open, skin or eat the carcass, above all if blood oozes from the nose or anus. Keep people and animals away and call a vet at once.
    - Calves that die in their first days have usually had a hard birth, too little colostrum or chilling. In the first month the main killers are scours and navel infection, and later pneumonia, worms, blackleg and tick-borne disease. Only a prompt post-mortem can tell, so call a vet and check the other calves.
    - A pot-bellied calf with a rough coat and slow growth is usually wormy or was weaned too early onto poor fodder. Deworm it following the label, check for lice and give calf starter, good hay and minerals.
    - For a wound on a cow, press to stop bleeding, clip the hair, wash with clean salt water and apply an antiseptic and fly repellent daily. Deep, gaping or maggot-filled wounds need a vet. Never use engine oil, kerosene or dung.
    - For a broken horn in cattle, press a clean pad on it and bandage firmly to stop the bleeding, then keep it covered against flies and rain. Call a vet if the bony core is broken or a hole opens into the head.
    - A yoke gall is a swollen or raw neck on a draught ox, caused by a rough or badly fitting yoke or work in the rain. Rest him until it heals, use cold compresses and antiseptic ointment, and smooth and pad the yoke. Pair oxen of equal height.
    - A weak, thin or emaciated cow is usually underfed or has worms or liver fluke; other causes are mineral shortage, worn teeth, blood parasites, Johne's disease and tuberculosis. Have her dung tested, deworm following the label, and give good fodder, concentrate and minerals. See a vet if she is no better in a month.
    - A cow that has stopped chewing the cud, with a doughy left flank and no fever, probably has simple indigestion from a feed change. Stop concentrate, give hay and water and walk her. Call a vet if she is no better in 24 hours, or at once if she swells.
    - Lumps on a cow's skin are lumpy skin disease if they are many, firm and come with fever; call a vet at once. Soft weals that appear and fade in a day are an allergy, rough dry growths are warts, and a single hot swelling is an abscess.
    - A swollen knee or joint in cattle is usually a fluid-filled hygroma from lying on hard floors, which needs only soft bedding. A hot, painful joint with lameness is infected and needs a vet. Do not lance it, as hygromas can harbour brucellosis.
    - A swollen brisket in cattle, with bulging neck veins and tiredness, suggests heart failure, often from swallowed wire, and needs a vet. Soft swelling of the belly just before calving is usually harmless.
    - A cow that suddenly bellows hoarsely, drools, strains, attacks things or cannot swallow may have rabies. Keep everyone away, do not examine her mouth and call a vet at once. Anyone touched by her saliva must see a doctor that day.
    - A soft swelling at a calf's navel that can be pushed back is a hernia. Small ones often close within a few months; one wider than two fingers, or that turns hard and painful, needs a vet.
    - A cow that suddenly drags one stiff hind leg and then jerks it forward, worst after rest, usually has a locking kneecap, common in buffaloes and bullocks. A vet can cure it with a small operation.
    - A rough, faded or reddish coat in cattle points to worms, underfeeding or copper deficiency. Have the dung tested and give a cattle mineral mixture; a healthy coat is sleek and shows lick marks.
    - A cow that strains and passes urine often in small amounts may have a bladder, kidney or womb infection. A bullock that strains and passes none has a stone blocking it, and needs a vet at once.
    - Panting with an open mouth and drooling in hot weather is heat stress in cattle. Move the animal to shade, soak it with cool water and fan it. Call a vet if it does not settle within an hour, or pants in cool weather.
    - For burns on cattle or other livestock, cool them with running water for 20 minutes, cover them with a clean, damp cloth and give water to drink. Call a vet, as smoke damage and burnt feet or teats show their full harm only days later.
    - A newborn calf that passes no dung in its first day and strains may have hard first dung or no anus, so look under the tail and call a vet. Colostrum is the natural laxative.
    - A swelling with pus near the belly of a bull or cow is usually an abscess from a wound, or an infected navel or sheath. Have a vet examine and drain it; never cut it yourself, as a hernia can look the same. Keep it clean and free of flies.
    - "Swelling in a bullock's rear leg is usually a sprain, wound, joint infection or foot rot. Rest it, check the hoof and pour cold water on the swelling. A hot, crackling swelling of the thigh with fever may be black quarter, which kills within a day or two: call a vet at once."
    - A lump or gland-like swelling on an ox's leg may be an abscess, a fluid sac from lying on hard floors, or a swollen lymph node. Give soft bedding and rest, and do not cut it. Call a vet if it is hot, growing or laming, or comes with fever.
    - An ox or cow with fever, above about 39.5 °C, usually has an infection such as tick fever, three-day sickness, foot-and-mouth or haemorrhagic septicaemia. Rest it apart in shade with water and soft green feed, and call a vet that day. A swollen throat or red urine is an emergency.
    - A bullock or cow that stops eating and chewing the cud may have indigestion, fever or a swallowed nail. Withhold grain, offer water and soft green fodder and take its temperature. Call a vet at once if the left flank swells or no dung is passed, or after a day off feed.
    - A bullock that drags a stiff hind leg and then jerks it forward, mostly after rest, probably has a locked kneecap. A vet can cure it with a small operation; branding or firing does not help.
    - Weakness and weight loss in a bullock or calf usually come from worms, flukes, ticks or a diet of straw alone. Have the dung tested and deworm as advised, and add green fodder, oil cake and mineral mixture. Rest it from work until it gains.
    - Watery or cloudy eyes in cattle are usually due to dust, a seed husk, pinkeye or eye worms. Rinse with clean saline and keep the animal in shade away from flies. Call a vet if the eye turns white or stays shut.
  prevention:
    - {text: "In India, vaccinate cattle and buffaloes against foot-and-mouth disease every six months from four months old, and against haemorrhagic septicaemia and black quarter yearly before the monsoon. Give brucellosis vaccine once to female calves at 4–8 months, and lumpy skin vaccine yearly. Government veterinary centres give several of these free.", conditions: [South Asia]}
    - {text: "In Africa, cattle are usually vaccinated yearly against anthrax, blackleg (quarter evil) and lumpy skin disease before the rains, and heifers once against brucellosis at 4–8 months. Foot-and-mouth, Rift Valley fever, botulism, lung sickness and East Coast fever vaccines are added by area, so ask the veterinary office.", conditions: [Africa]}
    - Beef and dairy cattle in temperate countries are usually vaccinated against clostridial diseases such as blackleg, and often against BVD, IBR, calf pneumonia and leptospirosis. Most need two doses a few weeks apart and a yearly booster. Plan them with a vet.
  size:
    - To estimate the weight of cattle without scales, measure the heart girth behind the front legs and the length from shoulder point to pin bone, in inches. Girth × girth × length ÷ 300 gives pounds; divide by 660 instead for kilograms. A newborn calf weighs 20–45 kg.
    - A newborn calf weighs about 25–45 kg, depending on breed, and usually stands and sucks within an hour or two. Twins occur in about 1% of beef births and 3–5% of dairy births.
    - A newborn calf weighs about 25–45 kg (55–100 lb). An adult cow stands about 1.2–1.5 m at the shoulder, and bulls of large breeds weigh over 1,000 kg.
  lifespan: "Nearly all farmed cattle end up as meat: beef animals at 1–2.5 years, and dairy and breeding cows when culled at about 5–10. Few die of old age, at around 20, except pets, those in sanctuaries and many in India, where most states ban cow slaughter."
  treatment:
    - For a neck injury or yoke gall in a bullock, stop work until it heals. Put cold cloths on a fresh swelling; wash sores with salt water and apply an antiseptic, fly-repellent ointment. Call a vet for pus or a hard lump. Smooth and pad the yoke, and pair animals of equal height.
    - For an injury on a bullock or cow, press on any bleeding, clip the hair and wash the wound with clean salt water. Apply povidone-iodine and a fly-repellent ointment daily, and rest the animal. Deep, gaping or maggoty wounds need a vet the same day.
    - For cleaning cattle, plain water, mild soap and a brush are enough. Wipe the udder with a dairy antiseptic such as povidone-iodine or weak potassium permanganate, following the label. Keep phenyl and bleaching powder for the floor, never for the animal.
    - For a broken horn in a bullock or cow, press a clean cloth on it to stop the bleeding, apply antiseptic and bandage it against flies. A vet should treat a break through the bony core. A horn that slowly tilts and smells may be cancer.
    - For a maggot wound in cattle, clip the hair, apply a veterinary maggot spray, following the label, and pick out the maggots. Wash with salt water and use a fly-repellent ointment daily until healed. Never pour in petrol or crop pesticide.
  taxonomy: "A cow is a mammal: a warm-blooded, hoofed vertebrate that bears live young and suckles them. Cattle belong to the family Bovidae, with buffalo, bison, sheep and goats."
