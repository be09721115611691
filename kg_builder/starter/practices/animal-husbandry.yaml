name: animal husbandry
kind: practice
category: husbandry
aliases: [livestock farming, farm animals, pashupalan, livestock keeping]
facts:
  description:
    - Animal husbandry is the breeding, feeding, housing and care of farm animals. Livestock are animals kept for meat, milk, eggs, fibre or work, chiefly cattle, buffaloes, sheep, goats, pigs and poultry.
    - Ruminants, such as cattle, buffaloes, sheep and goats, have a four-chambered stomach and chew the cud, so they can live on grass and straw. Pigs and poultry have a simple stomach and need grain, while horses and rabbits ferment fibre in the hindgut.
    - Polled animals are naturally hornless. Culling is removing poor animals from a herd, weaning is taking the young off milk, lactation is the milking period and a dry animal is one not in milk. Dressing percentage is carcass weight as a share of live weight.
    - Free-range animals have access to the outdoors, pasture-raised ones live mainly on grass, and cage-free hens are loose inside a barn. A feedlot is a yard where cattle are fattened on grain. Pastoralism is herding on natural range, and transhumance is moving herds with the seasons.
    - The young of farm animals are a calf (cattle, buffalo, camel), lamb (sheep), kid (goat), piglet (pig), foal (horse, donkey), chick (chicken), duckling, gosling, poult (turkey), kit (rabbit) and cria (alpaca).
    - The world keeps about 1.5 billion cattle, 1.3 billion sheep, 1.1 billion goats, nearly 1 billion pigs and over 25 billion chickens. Poultry and pork are the meats most eaten.
    - A livestock unit compares different animals by how much they eat. One adult cow counts as about one unit, equal to roughly five to ten sheep or goats.
    - "A ruminant is an animal that chews the cud and has a four-part stomach: rumen, reticulum, omasum and abomasum. Cattle, sheep, goats, buffalo and deer are ruminants; pigs, horses, rabbits and poultry are not."
    - Groups of farm animals are a herd of cattle, goats, pigs or horses, a flock of sheep or chickens, a gaggle of geese, a rafter of turkeys, a brood of chicks, a litter of piglets and a colony of bees.
    - Giving birth is called calving in cattle, lambing in sheep, kidding in goats, farrowing in pigs, foaling in horses and kindling in rabbits. The mother is the dam and the father the sire.
    - Cattle, sheep, goats and pigs have cloven hooves, split into two toes. Horses and donkeys have a single hoof on each foot, and camels and llamas have two toes on a soft pad.
    - Feed conversion ratio is the weight of feed needed for each unit of weight gained. Typical figures are 1.2–1.8 for farmed fish, 1.6–2 for broilers, about 3 for pigs and 6–8 for beef cattle.
    - A purebred animal has parents of the same breed, and a crossbred has parents of different breeds. Hybrid vigour, or heterosis, is the extra growth, fertility and hardiness that crossbreds show.
    - Horns have a living bony core under a keratin sheath and are kept for life, as in cattle, sheep and goats. Antlers are solid bone, and deer shed and regrow them every year.
  feed:
    - Roughage is bulky, fibrous feed such as grass, hay and straw; concentrate is rich feed such as grain, bran and oil cake. Forage is grazed and fodder is cut and carried. Dry matter is a feed's weight without its water.
    - The feed conversion ratio (FCR) is the weight of feed eaten for each kilogram gained. It is about 1.2–1.8 for farmed fish, 1.5–1.9 for broilers, 2.5–3.5 for pigs and 6–8 for fattening cattle; lower is better.
  reproduction:
    - Pregnancy lasts about 31 days in rabbits, 114 in pigs, 147 in sheep, 150 in goats, 283 in cows, 310 in buffaloes, 340 in horses, 365 in donkeys and 390 in camels.
    - Inbreeding, such as mating father to daughter or brother to sister, lowers fertility and growth and brings out defects, so change breeding males every year or two. Crossbreeding mates two breeds and gives hardier, faster-growing young, called hybrid vigour.
  symptoms:
    - Call a vet at once for any farm animal that cannot stand, struggles to breathe, is bloated, bleeds heavily, has fits, strains to give birth without progress, or has mouth and foot blisters, and after any sudden death. Call the same day for fever or not eating.
    - To take a farm animal's temperature, hold a lubricated digital thermometer against the wall of the rectum. Normal is about 38–39.3 °C in cattle, 38.5–40 °C in sheep, goats and pigs, and 37.2–38.3 °C in horses. Test it at rest and out of the sun.
    - "To check an animal for dehydration, pinch up the skin of its neck: it should flatten within a second or two. Sunken eyes and a dry mouth are other signs. Give oral rehydration solution if it can stand and swallow; otherwise it needs a drip from a vet."
    - For an abscess on a farm animal, apply warm compresses until it softens, then have it drained and flush it daily. Wear gloves and keep pus away from other stock. Never cut a swelling at the navel, groin or throat, or over a joint.
    - For a broken leg in a farm animal, keep it still and call a vet. Breaks below the knee or hock in calves, goats and sheep often heal in a padded splint in four to six weeks. Heavy adults with high or open breaks usually have to be put down.
  toxicity:
    - Diseases that people catch from livestock (zoonoses) include rabies, anthrax, brucellosis, tuberculosis, leptospirosis, Q fever, salmonella, ringworm and orf. Wash your hands, wear gloves at births, boil milk, cook meat and never butcher an animal that died of illness.
    - The withdrawal period is the time after a medicine during which an animal's milk, eggs or meat must not be used. It is printed on the label and differs by drug and species. Boiling does not remove residues.
    - Mouldy maize, groundnuts and oil cake can contain aflatoxin, which damages the liver, kills ducklings and poultry and passes into milk. Cooking does not destroy it. Never give mouldy feed to any animal; store feed dry and off the floor.
  housing:
    - Dispose of dead livestock as local law requires, by collection, burning or burial about 2 m deep, well away from wells and streams. Wear gloves and keep dogs off. Do not move or open an animal that died suddenly until a vet has seen it.
    - Quarantine newly bought animals for three to four weeks, well away from the herd. Check them for ticks, lice, lameness and coughs, treat parasites, bring vaccines up to date, and change their feed gradually.
    - In a flood or cyclone, untie livestock and move them early to high ground with dry feed and clean water. Afterwards bury carcasses, throw out wet, mouldy feed, disinfect sheds and ask a vet about vaccination and fluke.
    - {text: "For a loan, subsidy or insurance for dairy, goat, pig or poultry farming in India, ask at the block veterinary office, a Krishi Vigyan Kendra or your bank. The Kisan Credit Card covers livestock and fisheries, and the National Livestock Mission supports breeding units. Terms change, so check them locally.", conditions: [South Asia]}
    - {text: "In India, training in dairy, goat, poultry, pig, fish and bee farming is given by district Krishi Vigyan Kendras, veterinary universities and state departments. They can also direct you to government farms and hatcheries that sell sound stock.", conditions: [South Asia]}
  pests: To protect sheep and goats from dogs, jackals, coyotes and hyenas, pen them at night behind strong or electric fencing, keep births close to the house and remove carcasses. A livestock guardian dog, donkey or llama living with the flock helps greatly.
  yield: Fresh manure output is about 25–50 kg a day from a dairy cow, 20–25 kg from a horse, 4–6 kg from a pig, 1–2 kg from a sheep or goat and 0.1 kg from a hen.
  control:
    - To clean and disinfect an animal shed, take out all dung and bedding, scrub with detergent, rinse and let it dry, since disinfectant does not work through dirt. Then apply a farm disinfectant, following the label, or limewash, and leave it empty in the sun and air.
    - Give livestock antibiotics only on a vet's advice, and finish the course. They do nothing against viruses or worms, and misuse breeds resistant germs and leaves residues in milk, meat and eggs.
