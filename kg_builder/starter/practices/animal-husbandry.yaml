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
  feed:
    - Roughage is bulky, fibrous feed such as grass, hay and straw; concentrate is rich feed such as grain, bran and oil cake. Forage is grazed and fodder is cut and carried. Dry matter is a feed's weight without its water.
    - The feed conversion ratio (FCR) is the weight of feed eaten for each kilogram gained. It is about 1.2–1.8 for farmed fish, 1.5–1.9 for broilers, 2.5–3.5 for pigs and 6–8 for fattening cattle; lower is better.
  reproduction:
    - Pregnancy lasts about 31 days in rabbits, 114 in pigs, 147 in sheep, 150 in goats, 283 in cows, 310 in buffaloes, 340 in horses, 365 in donkeys and 390 in camels.
    - Inbreeding, such as mating father to daughter or brother to sister, lowers fertility and growth and brings out defects, so change breeding males every year or two. Crossbreeding mates two breeds and gives hardier, faster-growing young, called hybrid vigour.
  symptoms:
    - Call a vet at once for any farm animal that cannot stand, struggles to breathe, is bloated, bleeds heavily, has fits, strains to give birth without progress, or has mouth and foot blisters, and after any sudden death. Call the same day for fever or not eating.
    - To take a farm animal's temperature, hold a lubricated digital thermometer against the wall of the rectum. Normal is about 38–39.3 °C in cattle, 38.5–40 °C in sheep, goats and pigs, and 37.2–38.3 °C in horses. Test it at rest and out of the sun.
  toxicity:
    - Diseases that people catch from livestock (zoonoses) include rabies, anthrax, brucellosis, tuberculosis, leptospirosis, Q fever, salmonella, ringworm and orf. Wash your hands, wear gloves at births, boil milk, cook meat and never butcher an animal that died of illness.
    - The withdrawal period is the time after a medicine during which an animal's milk, eggs or meat must not be used. It is printed on the label and differs by drug and species. Boiling does not remove residues.
    - Mouldy maize, groundnuts and oil cake can contain aflatoxin, which damages the liver, kills ducklings and poultry and passes into milk. Cooking does not destroy it. Never give mouldy feed to any animal; store feed dry and off the floor.
  housing:
    - Dispose of dead livestock as local law requires, by collection, burning or burial about 2 m deep, well away from wells and streams. Wear gloves and keep dogs off. Do not move or open an animal that died suddenly until a vet has seen it.
    - Quarantine newly bought animals for three to four weeks, well away from the herd. Check them for ticks, lice, lameness and coughs, treat parasites, bring vaccines up to date, and change their feed gradually.
  pests: To protect sheep and goats from dogs, jackals, coyotes and hyenas, pen them at night behind strong or electric fencing, keep births close to the house and remove carcasses. A livestock guardian dog, donkey or llama living with the flock helps greatly.
