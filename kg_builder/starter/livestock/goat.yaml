name: goat
kind: livestock
category: ruminant
scientific_name: Capra hircus
synonyms: [Capra aegagrus hircus]
aliases: [nanny goat, billy goat, goat kid, doeling, buckling, caprine, bakri, bakra, बकरी, cabra, 山羊, buck, wether, goat farming, mbuzi, mbudzi, bakri palan, she goat, he goat, baby goat]
facts:
  description:
    - Goats are agile, inquisitive ruminants that browse shrubs and weeds and thrive on land too poor for cattle.
    - A baby goat is a kid, a female a doe or nanny, a male a buck or billy and a castrated male a wether. Giving birth is kidding, and a group is a herd. Goat meat is called chevon, or mutton in South Asia.
    - "Goats have a four-chambered stomach, two teats, rectangular pupils and no upper front teeth. Both sexes can have horns and beards. To age a goat, count its permanent front teeth: two at about one year, four at two, six at three and eight at four."
    - "To tell a goat from a sheep, look at the tail: a goat's points up and a sheep's hangs down. Goats browse shrubs and have 60 chromosomes; sheep graze grass and have 54. They may mate, but living young are very rare."
    - Goats have horizontal, rectangular pupils that give a wide view of approaching predators. Both sexes can have horns and beards, and the small tassels on the neck, called wattles, have no known use.
    - Fainting or myotonic goats do not really faint. An inherited condition stiffens their muscles for about ten seconds when they are startled, and they may topple over while fully conscious.
    - Goats butt each other to play and settle rank, which is normal. Never push on a kid's head or let it jump on people, and discourage butting with a squirt of water.
    - Goats climb so well because each cloven hoof has two toes that spread, with a hard rim and a soft, gripping pad. In Morocco goats even climb argan trees to eat the fruit.
    - The sound a goat makes is a bleat. Mothers and kids know each other's voices within days, and goats are clever enough to open latches and learn their names.
  family: Bovidae
  origin:
    - Goats were domesticated from the wild bezoar in south-west Asia about 10,000 years ago.
    - Most of the world's goats are kept in Asia and Africa, with the largest numbers in India and China.
    - The natural habitat of wild goats is dry, rocky mountains, from Turkey to Pakistan. Domestic goats live almost everywhere, from deserts to the wet tropics.
    - Texas has the most meat and Angora goats in the United States, and Wisconsin the most dairy goats. Rajasthan has the most goats in India.
  uses:
    - Goats are kept for milk, meat, mohair, cashmere and skins, and to clear scrub.
    - Goats clear brush, brambles and weeds well but make poor lawn mowers, as they prefer shrubs and will ring-bark fruit trees. For keeping grass down, sheep or geese are better.
    - Goat meat is called chevon, or cabrito from kids, and is often sold as mutton in South Asia. Mohair comes from Angora goats and cashmere from the undercoat of cashmere goats.
    - Goat's milk has about as much fat and protein as cow's milk, in smaller fat globules, and is made into cheese, yoghurt and soap. Goat's milk still contains lactose, and usually affects people allergic to cow's milk.
  varieties:
    - Saanen, Alpine, Nubian and Nigerian Dwarf are dairy goats, Boer is the main meat breed, and Angora gives mohair.
    - The main Indian goat breeds are Jamunapari, Beetal, Sirohi, Barbari, Osmanabadi and Black Bengal.
    - When buying goats, choose alert young does from a known herd and not a market, with pink eyelids, clean noses and tails, sound feet, a soft udder and no lumps. Prefer those born as twins.
    - {text: "In Africa, the Small East African, Mashona and West African Dwarf goats are small but hardiest, while Boer, Kalahari Red and Galla bucks add size for meat. For milk, cross local does with Toggenburg, Alpine or Saanen and keep them stall-fed.", conditions: [Africa]}
    - The best goats for a beginner are a pair of wethers as pets, Nigerian Dwarfs for milk in a small space, or Boers and Kikos for meat. Buy from a herd tested for CAE and Johne's disease, and do not start with a buck.
  feed:
    - Feed goats mainly on browse, pasture or hay, about 3–4% of body weight a day as dry matter, with a loose goat mineral.
    - A milking goat needs about 300–500 g of concentrate for each litre of milk.
    - Give a newborn kid colostrum within 2 hours and 10–20% of its weight over the first day, then milk for at least 8 weeks.
    - Give male goats little grain, as it causes bladder stones.
    - Small amounts of carrot, apple, pumpkin, and willow or bramble leaves are safe treats for goats.
    - A stall-fed adult goat needs about 3–5 kg of green fodder or tree leaves, 0.5 kg of hay and 200–300 g of concentrate a day, with minerals. Hang leaves up or use a rack, as goats refuse trodden feed.
    - Give a pregnant goat her best fodder and 250–500 g of concentrate a day in the last six weeks, building up slowly. A heavily pregnant doe that stops eating may have pregnancy toxaemia and needs a vet that day.
    - To bottle-feed an orphan goat kid, give colostrum on the first day, then warm goat's milk, whole cow's milk or kid replacer at about 15% of its weight daily. Feed four times a day at first and twice by a month, offer hay and water, and wean at 8–12 weeks.
    - Good tree fodders for goats are mulberry, jackfruit, moringa, sesbania, gliricidia, calliandra, acacia and willow. Keep leucaena (subabul) below a third of the diet. Goats also eat brambles, poison ivy and banana leaves safely, but do not eat tins or thrive on rubbish.
    - To fatten goats, keep them free of worms, give good legume fodder freely and build up to 300–500 g of concentrate a day for two to three months. Expect gains of 50–100 g a day in local breeds and up to 200 g in Boer crosses.
    - Goats can eat apples, bananas and their peel, watermelon, carrots, pumpkin and cabbage as chopped treats. Avoid avocado, green potatoes, rhubarb leaves, fruit stones and more than a scrap of bread.
    - Goats can eat pine and fir branches, roses, brambles, honeysuckle, willow and kudzu, and a moderate amount of oak leaves. Make sure that no yew, rhododendron or azalea is mixed in with prunings, as a few mouthfuls can kill.
    - Goats can eat alfalfa hay, which suits milking does and growing kids; good grass hay is enough for dry does and wethers. Allow about 1–2 kg of hay a day for each adult. Never feed mouldy hay.
    - Goats need a loose mineral made for goats, with copper, always available; sheep minerals lack it. A faded, rough coat and a bald, forked tail tip suggest copper shortage.
    - Kids start nibbling leaves and hay at one to two weeks and can be weaned at about three months, or when they have tripled their birth weight. If you milk the doe, shut the kids away overnight from two weeks old and milk her in the morning.
    - Goats are herbivores and browsers. In the wild they eat leaves, twigs, bark, shrubs and some grass; on farms also hay and a little grain. Goats do not eat tin cans, but explore things by nibbling them.
  water: Give goats fresh water at all times in a raised bucket, as they refuse it when fouled.
  daily_water: 4–12 L
  housing:
    - Goats need a dry, draught-free shelter, a raised hay rack and strong fencing at least 1.2 m high.
    - Keep at least two goats together, and give them platforms or logs to climb.
    - In humid climates house goats on a raised slatted floor, and everywhere trim their hooves every 6–8 weeks.
    - To keep goats, start with a few healthy does of a local breed and an unrelated buck, a dry shelter and strong fencing. Give browse or hay, a little concentrate, minerals and clean water. Vaccinate, check eyelids for worm anaemia, trim hooves, and keep kids warm and dry.
    - Build a goat house with a slatted floor about 1 m above the ground, with gaps of 1.5 cm for droppings to fall through. Allow 1.5 m² per doe, with separate pens for the buck and kids, a wall on the windy side and feed racks outside the pens.
    - "Goats and sheep can graze together, since goats browse and sheep eat grass, but feed minerals separately: the copper that goats need poisons sheep. They share worms and several diseases, horned goats may bully sheep, and fences must be goat-proof. Keep rams and bucks apart."
    - Goats love playground equipment such as cable spools, stumps, platforms, half-buried tyres and a see-saw, which keep them busy and wear down their hooves. Make it sturdy, with no gaps to trap legs or horns, and site it well away from the fence.
    - To stop goats escaping, use tight woven wire 1.2–1.5 m high with 10 cm mesh, and an electric wire inside at nose height. Tether a goat only under watch, with a swivel, shade and water, as tethered goats strangle or are killed by dogs.
    - To trim a goat's or sheep's hooves, clean them out, cut back the overgrown wall level with the sole in thin slices and stop at the first sign of pink. It is easiest after rain, when the horn is soft.
    - Disbud goat kids at about 3–10 days old, with anaesthetic and by a vet or trained person, since the thin skull is easily overheated. Some countries allow only vets to do it. Do not use caustic paste, and leave adult horns alone.
    - About 10–15 goats can be kept on a hectare of good pasture and browse, and only one to three on dry bush. Two pet or milk goats can live in a yard of about 50 m² if all their hay is brought in.
    - A buck smells strongly in the breeding season because he sprays himself with urine, which is normal. House him apart with a wether for company, and never play head-butting games with kids. Wethers and does do not smell and make the best pets.
    - Goats cry loudly when lonely, hungry, on heat or just weaned, and Nubians are the noisiest. Give a companion and constant hay. Sudden screaming or teeth grinding means pain, so look for bloat, injury or blocked urine.
    - Avoid tethering goats, which tangle, strangle and cannot escape dogs. If you must, use a swivel and collar, give shade and water, and stay within sight. Electric netting is safer.
  floor_space: 1.5–2.5 m² under cover, plus a yard
  temperature:
    - Goats are comfortable at about 10–27 °C and stand cold if dry, but their coats do not keep out rain.
    - In cold or rainy weather, keep goats dry and off wet ground, block draughts and give extra hay. Give kids a small bedded box to huddle in. Rain and chilling bring on pneumonia, and wet pasture brings worms and foot rot.
  body_temperature: 38.5–40 °C
  reproduction:
    - Temperate goats mate in autumn and tropical breeds all year; one buck serves 25–30 does.
    - A doe in heat wags her tail, bleats and seeks the buck for 1–2 days.
    - Separate male kids from females by 3 months, as they can already breed.
    - Mate a young goat when she has reached about two-thirds of adult weight, usually at 8–12 months. Serve her 12–24 hours after heat starts. If she does not return to heat in three weeks she is probably pregnant, and will kid in five months; tropical does can kid three times in two years.
    - A goat that does not come on heat or conceive may be out of season, too thin or fat, wormy, short of minerals or already pregnant. Feed her better for a month and bring in a buck that has been kept out of sight and smell. If several does repeat, suspect the buck.
    - A goat near kidding has a tight udder, soft ligaments by the tail and a string of mucus, and paws the ground. Kids should come nose and front feet first within 30 minutes of hard straining; otherwise call a vet. Clear their noses, dip navels in iodine and see that they suck.
    - Abortion in goats and sheep is caused by infections such as brucellosis, chlamydia, Q fever and toxoplasmosis, or by hunger, butting or some wormers. Isolate the mother, wear gloves and call a vet if more than one aborts. Pregnant women must keep away.
    - Castrate male goat kids not wanted for breeding before three months, by ring when very young or by Burdizzo, with pain relief and tetanus cover. Pet wethers are often left to about 12 weeks to lessen the risk of urinary stones. Local law may set age limits.
    - You cannot tell that a goat is pregnant by looking until the last six weeks, when her udder fills and kids can be felt on her right side. A blood test or ultrasound works from about 30–40 days.
    - A goat with no milk after kidding may be underfed, have mastitis or a retained afterbirth, or be slow to let down. Give warm water and good feed, massage the udder and let the kids suck often. Give them other colostrum within hours, and call a vet if the udder is hot or hard.
    - A doe should pass her afterbirth within about 12 hours of kidding, and may eat it. A reddish, odourless discharge for up to three weeks is normal. Call a vet for a foul smell, fever or continued straining.
    - A goat gives birth about five months after mating, most often to twins. Kids are born with open eyes and a full coat, and stand and suckle within about half an hour.
  gestation: 145–155 days
  litter_size: 1–3 kids
  breeding_age: 8–15 months
  heat_cycle: 18–24 days
  weaning_age: 60–90 days
  longevity: 10–15 years
  weight: 20–90 kg for does, depending on breed
  height: 0.45–0.9 m at the shoulder
  yield:
    - A good dairy goat gives 600–1,000 litres in a lactation, and a meat goat's carcass is 45–50% of its live weight.
    - To get more milk from a goat, give legume hay or leaves, concentrate by yield, minerals and constant water, control worms and milk twice daily at fixed times. A doe must kid before she gives milk. Keep the buck away, as his smell taints it.
  milk_yield:
    - 2–4 L for dairy breeds
    - 0.5–1.5 L for village goats
  harvest:
    - Milk goats once or twice a day and dry them off 2 months before kidding; meat goats are sold at about 6–12 months.
    - To milk a goat, put her on a stand with some feed, clean the teats, trap the milk with thumb and forefinger and squeeze with the other fingers, without pulling. Strain and chill it at once, since slow cooling makes it taste goaty.
    - A 30 kg goat gives a carcass of about 13–15 kg. Goats sell best at 8–12 months and before big festivals, so plan mating and fattening backwards from those dates.
    - Goat's milk tastes strong when it is cooled slowly, the equipment is not clean, a buck lives near the does or the udder is infected. Strain and chill it at once. Fresh, clean milk tastes much like cow's.
  diseases:
    - The main diseases of goats are peste des petits ruminants, enterotoxaemia, goat pox, pneumonia, coccidiosis, orf, mastitis and foot rot.
    - Foot-and-mouth disease, peste des petits ruminants, pox, bluetongue and anthrax are notifiable in most countries, so call a vet at once if you suspect one in a goat.
  pests:
    - The main parasites of goats are gut worms, above all the barber's pole worm, and liver fluke, lice, mange mites and ticks.
    - For maggots in a goat's wound, clip the hair, pick out all the maggots with tweezers, flush with saline and apply a maggot-killing wound spray, following the label. Dress it daily with fly repellent until healed. Deep wounds need a vet for ivermectin, antibiotics and tetanus cover.
    - "Deworm goats by need: check the inner eyelids every two weeks in warm, wet weather and treat those that are pale, thin or scouring. Goats need different doses from sheep, so ask a vet. Rotate grazing, offer browse and keep feed off the ground."
    - For ticks, lice or fleas on goats, check the ears, legs and under the tail, and use a wash, dust or pour-on licensed for goats, following the label. Treat the whole herd and the shed together, and take extra care with young kids.
  toxicity:
    - Rhododendron, azalea, pieris, yew, oleander, cherry laurel, mountain laurel, lantana, avocado leaves and wilted cherry or plum leaves poison goats.
    - A goat that raids grain or chicken feed can die of acidosis, so lock feed away.
    - A goat that vomits green froth, drools and cries has probably eaten rhododendron, azalea or pieris. Call a vet at once, take the herd away from the plant and do not drench it while it is retching.
  symptoms:
    - "A healthy goat is alert, chews the cud, passes firm pellets and has pink inner eyelids and a temperature of 38.5–40 °C. One that stands apart with its tail down is ill: check its temperature, eyelids, dung, breathing and left flank, and call a vet early, as goats go downhill fast."
    - "A cough in a goat that is bright and eating is usually from dusty feed or lungworm: damp the feed, air the shed and deworm following the label. With fever, nasal discharge or fast breathing it is pneumonia, and needs antibiotics from a vet that day. Mouth sores and diarrhoea as well suggest PPR."
    - Diarrhoea in goats is usually from worms, a sudden change to lush feed or grain, or coccidiosis in kids of one to five months. Give hay and rehydration solution and stop concentrate. Call a vet if there is blood, fever, mouth sores or weakness, or it lasts over two days.
    - A goat that is not eating may have indigestion or grain overload, pneumonia, heavy worms, a sore mouth or, near kidding, pregnancy toxaemia. Take its temperature, offer fresh leaves and water, and call a vet within the day. A swollen left flank, a raid on grain, weakness near kidding or a male straining to urinate is an emergency.
    - A thin goat with a rough coat, pale eyelids or a swelling under the jaw most likely has barber's pole worm or liver fluke. Deworm it promptly, following the label, and feed it well. If it does not improve, have the dung tested and check its teeth.
    - A goat with a tight, swollen left side has bloat, from wet legumes or grain. Take away the feed, stand it with its front end raised, walk it and rub the flank. Call a vet at once if it is distressed. A big but soft belly after grazing is normal.
    - A limping goat usually has overgrown hooves, a thorn, ticks between the claws, or foot scald or rot from wet ground. Clean and trim the foot and keep it dry. Swollen knees suggest joint infection or caprine arthritis, and several lame at once need a vet.
    - Itching and hair loss in goats are usually lice or mange mites; dry, flaky skin without itch may be zinc or copper shortage. Treat all the goats with a product licensed for them, following the label, repeat as directed and clean the shed.
    - A goat that circles, presses its head, goes blind or stares at the sky may have thiamine deficiency (goat polio), listeriosis from bad silage, gid cysts, heartwater or rabies. Call a vet at once, since some of these are curable in the first hours.
    - Goat kids die mostly from cold, too little colostrum, scours, pneumonia and coccidiosis. Dry and warm a weak, chilled kid before feeding it, and never pour milk into one that cannot swallow. Feed does well in late pregnancy and keep kid pens clean and dry.
    - Scabs round a goat's lips are usually orf, which heals in about a month and infects people, so wear gloves. Scabs all over the body with fever suggest goat pox, and mouth sores with diarrhoea suggest PPR; both need a vet at once.
    - A goat with a runny, cloudy or closed eye usually has pinkeye or a grass seed under the lid. Rinse it with saline, keep the goat in shade away from others and get eye ointment from a vet. Sight usually returns in a few weeks.
    - A runny nose in a goat is harmless if it is clear and the goat is eating. Thick yellow discharge with fever or fast breathing is pneumonia, and needs a vet that day.
    - A goat that is down and cannot stand may have severe worm anaemia, pregnancy toxaemia, milk fever, tetanus, an injury or poisoning. Prop it upright on dry bedding, keep it warm, offer water and call a vet at once.
    - A hot, hard or lumpy udder in a goat, with clots or blood in the milk, is mastitis. Milk it out often and call a vet that day; a cold, blue udder is gangrene and an emergency.
  prevention:
    - {text: "In India, vaccinate goats and sheep against PPR from 3–4 months old, which protects for about three years. Give enterotoxaemia and haemorrhagic septicaemia vaccines yearly before the monsoon, pox vaccine yearly and foot-and-mouth vaccine every six months.", conditions: [South Asia]}
    - All goats should be vaccinated against enterotoxaemia (pulpy kidney) and tetanus, with two doses a month apart from 6–8 weeks old and a yearly booster a month before kidding. In Africa and Asia add PPR, pox and contagious pleuropneumonia where they occur.
  size: A newborn goat kid weighs about 1–2 kg in small tropical breeds and 3–4 kg in dairy and Boer breeds. Local goats reach about 15–25 kg at a year, and Boers 45–60 kg.
  treatment: For a wound or abscess on a goat, clip the hair, wash with salt water and apply povidone-iodine and fly repellent. Keep an animal with pus apart from the herd, and call a vet for deep wounds or dog bites.
