name: pig
kind: livestock
category: pig
scientific_name: Sus scrofa domesticus
synonyms: [Sus domesticus, Sus scrofa]
aliases: [hog, swine, piglet, boar, gilt, piggery, suar, सूअर, cerdo, 猪, sow, pigsty, porker, baconer, pig farming, nguruwe, farrowing, piggary]
facts:
  description:
    - Pigs are intelligent, fast-growing omnivores that root for food and bear large litters.
    - A baby pig is a piglet, a young female a gilt, a mother a sow, a male a boar and a castrated male a barrow. Giving birth is farrowing. Pigs have one stomach, 44 teeth and usually 12–14 teats, and wallow in mud to keep cool.
    - Pigs are clean animals that dung in one corner, and root by instinct. Strangers fight for a day or two when mixed, so mix them young, in a new pen with room. So-called teacup pigs grow to 40–90 kg.
    - Pigs wallow in mud because they can hardly sweat. The mud cools them and protects their skin from sunburn and insects.
    - "Pigs are not ruminants: they have one simple stomach and do not chew the cud. A pig has four toes on each foot, walks on the middle two, and has 44 teeth as an adult."
    - So-called teacup or micro pigs do not stay tiny. Miniature pigs grow for three to five years to about 35–90 kg, live 15 years or more, and need outdoor space and company.
    - A pig's snout ends in a tough disc of cartilage used for digging. Pigs have poor eyesight but an excellent sense of smell, which is why they have been used to find truffles.
    - Pigs are among the most intelligent animals, often compared with dogs. Pigs learn their names, remember where food is hidden, and can learn to use mirrors and joysticks.
    - A group of pigs is a herd or drove, a group of wild pigs a sounder, and piglets born together a litter. Hog and swine are other words for the same animal; in America a hog is a larger pig.
    - Pigs communicate with grunts (oinks), squeals and barks. Short grunts keep the group in touch, a bark is an alarm, and a sow grunts rhythmically to call her piglets to suckle.
    - Pigs can run at about 17 km/h (11 mph) and swim well. A boar's tusks are canine teeth that keep growing throughout life.
  family: Suidae
  origin:
    - Pigs were domesticated from wild boar about 9,000–10,000 years ago, separately in the Near East and in China.
    - China keeps nearly half of the world's pigs.
    - The natural habitat of wild pigs is forest, scrub and marsh with water and cover. Farm pigs live in a sty, a barn or a field with huts.
  uses:
    - Pigs are kept for pork, bacon, lard, leather and manure.
    - Bacon is cured from a pig's belly or back, ham from the hind leg, chops from the loin and pulled pork from the shoulder. Lard is the rendered fat. Iowa raises the most pigs in the United States.
    - Meat from a pig is called pork. Pig by-products include gelatine, sausage casings, brush bristles, suede, the blood thinner heparin and replacement heart valves.
  varieties:
    - The main pig breeds are Large White, Landrace, Duroc, Hampshire and Berkshire, and most market pigs are crosses of them.
    - Choose breeding gilts from large litters, with at least 12 evenly spaced teats, strong legs and fast growth. Buy weaners at about eight weeks that are lively, with clean skin and no cough or scour, from a farm and not a market.
  feed:
    - Feed pigs a balanced ration of grain and soybean meal with minerals, about 1–3 kg a day as they grow, with 14–18% protein.
    - A pregnant sow needs about 2–3 kg of feed a day, and a suckling sow 5–7 kg.
    - Piglets need colostrum in their first hours, iron in their first days if reared indoors, and creep feed from 1–2 weeks.
    - Fruit and vegetables straight from the garden are good treats for pigs.
    - Never feed pigs meat or kitchen and catering waste, which spreads swine fevers and is illegal in many countries.
    - Feed a weaner pig about 0.5–1 kg a day of 18–20% protein feed, a grower of 25–50 kg about 1.5–2 kg of 16%, and a finisher 2.5–3 kg of 14%, in two meals. A boar needs 2–2.5 kg. One pig eats about 250–300 kg from weaning to slaughter.
    - A simple home-mixed pig grower feed by weight is about 60% maize, 17% wheat or rice bran, 20% soybean meal, 2.5% mineral and vitamin premix with limestone, and 0.5% salt. Cooked sweet potato or dried cassava can replace part of the maize if extra protein is added.
    - Feed a suckling sow about 2 kg a day plus 0.4–0.5 kg for each piglet, building up over the first week, with unlimited water. Give only a light feed on farrowing day.
    - Pigs can eat pumpkins, bananas, sweet potato and its vines, cooked potatoes, whey, brewers' grains and most fruit and greens. Cook soybeans, other beans and taro first, and dry or cook cassava. These are bulky, so pigs still need protein and minerals.
    - To rear orphan piglets, give colostrum, then foster them onto a sow that farrowed within a few days, or feed warm milk replacer or goat's milk from a shallow pan every two or three hours. Keep them at 30–32 °C, and give iron and creep feed.
    - Pigs can eat acorns, apples, grass, clover and cooked eggs, but cannot live on grass alone. Avoid raw potatoes in quantity, parsnip and celery tops, which blister their skin, and very salty food.
    - Pigs are omnivores. In the wild they eat roots, acorns, fruit, grass, worms, insects, eggs and carrion. On farms they eat mainly maize, barley or wheat with soybean meal, vitamins and minerals.
  water:
    - Give pigs water at all times from a nipple or a trough that cannot be tipped, as going without causes fatal salt poisoning.
    - Pigs drink two to three times the weight of their feed, and more in heat. Provide one nipple for every ten pigs at shoulder height and check daily that it flows.
  daily_water:
    - 5–12 L for a growing pig
    - 20–40 L for a suckling sow
  housing:
    - Pigs need a dry, bedded, draught-free sleeping place, a separate dunging area, shade, and strong or electric fencing.
    - Give a farrowing sow her own pen, with rails and a warm corner where piglets cannot be crushed.
    - To keep pigs or start a piggery, build a dry, shaded pen with a concrete floor and begin with a few weaners, or two or three gilts and an unrelated boar. Secure cheap, balanced feed and a market first, as feed is about 70% of the cost. Vaccinate, deworm and keep visitors out.
    - Build a pigsty on raised ground downwind of houses, with a rough concrete floor sloping to a drain, strong walls 1–1.2 m high, open sides above and a shady roof. Allow about 1 m² per grower, 6–7 m² for a sow with litter and 7–9 m² for a boar.
    - To cut the smell from a piggery, remove dung daily, keep floors and bedding dry, avoid crowding and spilled feed, and compost manure under cover or feed it to a biogas digester.
    - Outdoor pigs need a dry hut, shade, a wallow and two strands of electric wire at about 20 and 45 cm. They root up any pasture, so move them often. Keep at least two together.
    - Train pigs to an electric fence inside a solid pen first, then use two wires about 20 and 45 cm high. Pigs will not cross where a wire has been, so give them a proper gate.
  floor_space:
    - 0.7–1.5 m² per finishing pig
    - 2.5–4 m² per dry sow
  temperature:
    - Grown pigs are comfortable at 15–24 °C, and newborn piglets need 32–35 °C.
    - Pigs hardly sweat, so they need shade and a wallow or sprinkler in hot weather.
    - For a pig panting in the heat, move it into shade, wet its legs, belly and ears with cool water and give it a drink. Do not throw cold water over its back, which can cause fatal shock.
  body_temperature: 38.5–39.8 °C
  reproduction:
    - Sows breed all year, come into heat 4–7 days after weaning and can rear two litters a year.
    - A sow in heat has a swollen vulva and stands rigid when her back is pressed; mate her twice, 12–24 hours apart.
    - Mate a gilt at her second or third heat, at about eight months and 120–130 kg for improved breeds, taking her to the boar. She farrows three months, three weeks and three days later. One boar serves about 15–20 sows.
    - A sow or gilt that does not come on heat is usually too thin after suckling, too fat, too hot or pregnant. Feed her well, keep her cool and give her 15 minutes of contact with a mature boar daily. See a vet if there is no heat a month after weaning.
    - Move a sow to a clean farrowing pen a week early. She builds a nest, and milk appears within a day of the birth. Piglets arrive every 15–20 minutes over two to five hours; call a vet if she strains for 45 minutes with none.
    - To care for newborn piglets, dry them, dip their navels in iodine, see that each sucks within an hour and give them a warm creep box at about 32 °C. Give iron at about three days old. Most losses are from crushing, chilling and hunger in the first three days.
    - A two-week-old piglet can be castrated if healthy, though the first week is best. Have a vet or trained person do it with clean instruments and pain relief; many countries require anaesthetic after seven days. Do not cut one with a scrotal swelling, which may be a hernia, and keep the pen clean.
    - A sow that bites or eats her piglets is usually a frightened first-time mother or in pain. Keep the pen quiet, put the piglets in a warm box until farrowing ends, and return them when she lies calmly. Cull a sow that does it twice.
    - A sow with no milk after farrowing, a hot hard udder, fever or a discharge has mastitis-metritis (MMA) and needs a vet that day. Feed the piglets milk replacer meanwhile. Prevent it with a clean pen, plenty of water and bran before farrowing.
    - Abortions, mummified piglets and small litters in sows are caused by parvovirus, leptospirosis, PRRS, swine fever, mouldy feed or heat. Vaccinate gilts before mating, and call a vet if more than one sow is affected.
    - Wean piglets at four to eight weeks, once they eat creep feed well, by taking the sow away and leaving them in their pen. Keep them warm, keep the same feed for two weeks and give small, frequent meals.
    - Piglets' needle teeth need only be blunted if they are injuring the sow's teats or each other. File just the tips in the first days; clipping at the gum causes infection.
    - A sow that does not return to heat 18–24 days after mating is probably pregnant. Her belly and udder swell clearly only in the last month.
    - A sow gives birth after three months, three weeks and three days. She builds a nest, lies on her side and delivers about 8–14 piglets over two to five hours. Each piglet soon claims its own teat.
  gestation: {text: about 115 days, credit: AnAge}
  litter_size: 8–14 piglets
  breeding_age: 7–9 months
  heat_cycle: 18–24 days
  weaning_age: 28–56 days
  longevity: 10–15 years
  weight: 150–350 kg
  height: 0.6–1 m at the shoulder
  yield:
    - A pig gains about 1 kg for every 2.5–3.5 kg of feed, and its carcass is 72–78% of live weight.
    - Pigs that grow slowly are usually short of protein or water, or have worms, mange or a chronic cough. Deworm them, treat the skin, feed a balanced ration and pen them by size.
  harvest:
    - Pigs of modern breeds reach a market weight of 90–125 kg at about 5–7 months.
    - A 110 kg pig gives a carcass of about 80 kg and 55–65 kg of pork, bacon and ham. Meat from uncastrated boars over five or six months old may have a rank smell called boar taint.
  diseases:
    - The main diseases of pigs are African swine fever, classical swine fever, foot-and-mouth disease, erysipelas, pneumonia and piglet scours.
    - African and classical swine fever and foot-and-mouth disease are notifiable, so call a vet at once if pigs have high fever or blisters, or die suddenly.
  pests:
    - The main parasites of pigs are roundworms, mange mites and lice.
    - For ticks and lice on a pig, wash it and apply a spray or pour-on licensed for pigs, such as amitraz or deltamethrin, following the label, or ask a vet for ivermectin. Treat all the pigs, repeat to kill newly hatched lice, burn the bedding and clean the sty.
    - Deworm pigs at weaning and again about two months later, sows a week or two before farrowing and boars twice a year, with fenbendazole, levamisole or ivermectin, following the label. Remove dung daily.
  toxicity: Green or sprouted potatoes, nightshade, hemlock, cocklebur seedlings, bracken, yew, foxglove, rhubarb leaves and mouldy grain poison pigs.
  symptoms:
    - "A pig that is off its feed is ill: take its temperature and check its water supply, skin, breathing and dung. High fever with red or purple ears and belly, huddling or deaths may be swine fever, so call a vet at once and move no pigs. Raised diamond patches mean erysipelas."
    - Diarrhoea in piglets is usually E. coli in the first week and after weaning, and coccidiosis at one to three weeks. Keep them warm and dry and give rehydration solution at once, as they die of fluid loss. Call a vet if they are weak or several are affected.
    - Coughing in pigs is usually enzootic pneumonia, migrating roundworms, dust or ammonia. Improve ventilation, reduce crowding and deworm following the label. Fever, thumping breath or loss of appetite needs a vet the same day.
    - A pig that scratches constantly and has crusty ears and thickened skin has mange; lice are big enough to see. Treat every pig with ivermectin or a licensed wash, following the label, and clean the pen. Do not use engine oil.
    - Lameness or weak back legs in pigs come from rough or slippery floors, foot or joint infection, or lack of calcium and phosphorus, above all in suckling sows. Give dry bedding and a mineral mix. Blisters on the feet or snout need a vet at once.
    - Tail and ear biting in pigs comes from crowding, boredom, draughts or too little feed space, salt or protein. Remove the biter, treat the wounds and give straw to root in.
    - Red, peeling skin on a white pig's ears and back is sunburn, and needs shade and a wallow. Greasy brown scabs without itching on piglets are greasy pig disease, which needs an antiseptic wash and antibiotics from a vet.
    - A constipated pig or sow usually needs more water, exercise and fibre, such as wet bran, greens or pumpkin. Hard dung with fever, vomiting or a swollen belly needs a vet.
    - When several pigs die within days, with high fever and purple skin, treat it as African or classical swine fever and call a vet at once. Do not sell, slaughter or move any pigs, and keep visitors out.
    - Debility in piglets is usually due to too little milk, chilling, iron-deficiency anaemia, scours or worms. Keep them warm and dry, see that each suckles, and have iron given in the first week. Offer creep feed from two weeks and deworm at weaning; call a vet if they scour or stop feeding.
  prevention: Vaccinate pigs against classical swine fever at about two months where it occurs, with boosters, and against foot-and-mouth disease where advised. Breeding stock should have erysipelas, parvovirus and leptospirosis vaccines. African swine fever is kept out by hygiene and fencing, as no vaccine is in general use.
  size:
    - To estimate a pig's weight, measure its girth behind the front legs and its length from between the ears to the tail base, in metres. Girth × girth × length × 69 gives kilograms. A newborn piglet weighs about 1–1.5 kg.
    - A newborn piglet weighs about 1–1.5 kg, and a farm pig reaches 110–130 kg (240–290 lb) in about six months. Full-grown boars can pass 300 kg.
  taxonomy: A pig is a mammal, an even-toed hoofed animal of the family Suidae. Its relatives include the wild boar and the warthog.
