name: honey bee
kind: livestock
category: bee
scientific_name: Apis mellifera
aliases: [bee, honeybee, beekeeping, bee keeping, apiculture, beehive, hive, queen bee, madhumakhi, मधुमक्खी, abeja, 蜜蜂, apiary, beekeeper, bee farm, bee colony, madhumakhi palan, nyuki]
facts:
  description:
    - The honey bee is a social insect that lives in colonies of one queen, some drones and 20,000–60,000 workers.
    - A foraging bee makes about ten trips a day and visits 50–100 flowers on each, flying at about 25 km/h. Yet many bees in the hive are resting at any moment, and foragers sleep at night.
    - Bees make honey by gathering nectar in a honey stomach, adding enzymes, and fanning it in the comb until its water falls to about 18%; then they cap it with wax. It is their food store for winter and lean seasons.
    - A bee colony has one queen, who lays the eggs; female workers, who nurse, build, guard and forage; and stingless male drones, who only mate. A bee has six legs, four wings and five eyes. A worker dies after stinging a person, because her barbed sting tears out.
    - Honey bees are slim, golden-brown and slightly hairy; bumblebees are round and very furry; wasps are smooth and bright yellow and black, with narrow waists. Wasps nest in paper and can sting repeatedly.
    - Honey bees tell each other where flowers are by the waggle dance, whose angle shows the direction from the sun and whose length shows the distance. They see blue, yellow and ultraviolet, but not red.
    - Beeswax is secreted in flakes from glands under a worker's abdomen. Royal jelly is the food that nurse bees make for larvae and queens, and propolis is tree resin used as glue.
    - Capped worker brood is flat, tan and in the middle of the comb; drone brood is domed and at the edges; capped honey is paler and waxy, along the top; and pollen is packed in coloured cells between. Eggs look like tiny grains of rice.
    - Drones are stout bees with huge eyes and no sting, often mistaken for queens. A few hundred to a few thousand in spring and summer is the sign of a healthy colony.
    - Honey bees do not fly at night or in rain, strong wind or cold, so a quiet hive in such weather is normal. Bees standing at the entrance with tails up and wings whirring are fanning to cool the hive or call others home.
    - "A honey bee has six legs, four wings, five eyes and three body parts: head, thorax and abdomen. Workers suck nectar through a proboscis and carry pollen in baskets on their hind legs."
    - A worker honey bee dies after stinging a person because her barbed sting tears out. Queens, bumblebees and wasps can sting repeatedly, and drones have no sting.
    - Honey bees do not hibernate. In winter they cluster round the queen, shiver their flight muscles for heat and live on stored honey.
    - Bees build hexagonal cells because that shape fits together with no gaps and holds the most honey for the least wax.
    - Bees smell with their antennae and communicate by scents called pheromones. The buzz comes from their wings, which beat about 230 times a second.
  family: Apidae
  origin:
    - The western honey bee is native to Europe, Africa and western Asia.
    - Honey bees are kept on every continent but Antarctica, and China produces the most honey.
    - Wild honey bees still live in Europe, in hollow trees and buildings, but they are scarce. Varroa, loss of old trees and poor forage mean that most such colonies are recent swarms from hives and last only a year or two.
    - North Dakota produces the most honey in the United States. The natural home of honey bees is a hollow tree or rock cavity in woodland, near flowers and water.
  uses:
    - Honey bees pollinate crops and give honey, beeswax, pollen, propolis and royal jelly.
    - Besides honey, keeping bees gives better pollination of fruit and vegetables, beeswax for candles and balms, propolis and pollen, and income from selling queens and nucleus colonies or renting hives to growers.
    - Keeping honey bees helps crop pollination but does little for the local ecosystem, as they are livestock and can compete with wild bees and pass on disease. To help nature, plant native flowers, avoid insecticides and leave nesting places. If you do keep hives, use locally bred bees.
    - Bee pollen is flower pollen packed into pellets by bees as their protein food, and sold as a supplement. It holds protein and vitamins, but claims that it cures allergies or boosts energy are unproven, and it can cause severe reactions in people allergic to pollen or stings.
    - For crop pollination, place about 2–5 strong hives a hectare as flowering starts, and agree with the grower that nothing harmful is sprayed during bloom. Apples, almonds, cucurbits, sunflower, mustard and litchi benefit most.
    - Raw honey is strained but not heated much, and creamed honey is finely crystallised. Home tests with water or flame cannot show whether honey is pure; only a laboratory can. Local honey has not been shown to cure hay fever.
    - Honey is about 80% sugar, mostly fructose and glucose, and has some 300 calories per 100 g. Babies under one year old must not eat honey, because of the risk of botulism.
  varieties:
    - The main races of honey bee are Italian, Carniolan and Caucasian, and the Buckfast hybrid; in Asia the smaller Apis cerana is also kept.
    - A feral or captured bee colony is nearly always a mixture of races, and colour is a poor guide. Golden bees suggest Italian ancestry, grey-brown ones Carniolan and black ones the dark European bee. Only wing measurement or DNA can tell, so judge them by temper and health.
    - Italian bees are gentle and prolific but eat a lot; Carniolans winter in small clusters and build up fast, but swarm readily; Russians resist mites better. Africanised bees, in the warm Americas, defend their nests fiercely.
    - The Buckfast bee is a hybrid strain bred by Brother Adam at Buckfast Abbey in England. Buckfasts are gentle, productive, slow to swarm and winter well in damp climates. Daughter queens that mate with local drones can give bad-tempered colonies, so many keepers buy replacements.
    - The German or European dark bee (Apis mellifera mellifera) is a stocky, dark, frugal race suited to cool, wet climates, and was the first taken to the Americas. Dark bees run on the comb, and their crosses with Italians are often defensive. Requeen if temper is a problem.
  feed:
    - Honey bees feed on nectar and pollen; when these run short, give white sugar syrup, 1 part sugar to 1 of water in spring and 2 to 1 in autumn.
    - In cold winter weather feed bees fondant, not syrup.
    - Good flowers for bees include clover, borage, phacelia, lavender, sunflower, mustard, asters, willow and fruit blossom.
    - Never feed bees shop-bought honey, which can carry foulbrood, or brown sugar.
    - To stop robbing, narrow the hive entrance, feed only inside the hive at dusk and spill no syrup.
    - Bees flying into a swimming pool are collecting water to cool the hive, and like its salty smell. Put a shallow dish with stones or floating corks nearer the hive, early in the season and never dry, and cover the pool for a few days to break the habit.
    - Bees ignore nice flowers when something richer is blooming elsewhere, since they prefer large patches of one kind, and many double flowers give no nectar. You cannot steer them; plant single-flowered kinds in big drifts and they will come when it pays.
    - Too many hives in one place can run short of food, since bees forage mostly within 2–3 km. A few backyard hives seldom do, and good country carries 20–30 to a site. Falling yields, robbing and constant need for feeding show overstocking, which also harms wild bees.
    - The best plants to put in during spring for bees are borage, phacelia, clover, buckwheat, sunflower, cosmos, lavender, catmint, thyme and asters. Plant big sunny clumps, so that something flowers from spring to autumn; willow, crocus and fruit trees give the earliest food. Use no insecticides on them.
    - Bees swarming over chicken feed, sawdust or broken eggs are searching for protein, salts or moisture when flowers are scarce, mostly in early spring. They are harmless and stop when pollen appears. Cover the attraction meanwhile.
    - Feed a new package or swarm thin syrup until it has drawn its brood combs or stops taking it. Do not feed while honey supers are on. In late winter, lift the back of the hive, and put fondant or dry sugar over the cluster if it feels light.
    - Pollen patties help bees rear brood in early spring or a dearth when no pollen is coming in. Give small pieces, as hive beetles breed in them. Bees carrying in pollen loads usually have brood to feed.
    - A nectar dearth is a spell with few flowers, usually in midsummer heat or the monsoon. Bees turn irritable, rob and rear less brood. Narrow the entrances, keep inspections short and feed light colonies in the evening.
    - Blue pollen on bees usually comes from Siberian squill in early spring, or from phacelia or viper's bugloss in summer. Poppies give grey-black pollen, horse chestnut and dead-nettle red, and dandelion orange. All are normal.
    - Honey bees eat nectar and honey for energy, and pollen for protein. Larvae get royal jelly for their first three days, and a queen eats it all her life.
  water: Give bees a shallow source of water near the hive, with stones or corks to land on.
  housing:
    - Keep bees in a movable-frame hive on a stand, in morning sun, out of the wind and facing away from paths and neighbours.
    - To start beekeeping, take a local course and get a hive, veil, gloves, smoker, hive tool and a nucleus colony in spring.
    - Inspect a hive every 7–10 days in spring and early summer for eggs, stores, space, queen cells and disease.
    - Move a hive either less than 1 m or more than 5 km, or the foragers will return to the old site.
    - For bees nesting in a wall or a swarm in the garden, call a local beekeeper instead of spraying them.
    - To keep bees, learn from a local beekeeper, then start at the beginning of the flowering season with two colonies in movable-frame hives, a veil, smoker and hive tool. Site them near flowers and water, inspect every week or two, control mites, feed syrup in lean times and harvest only surplus capped honey.
    - {text: "To start beekeeping in India, take a short course at a Krishi Vigyan Kendra and begin with 5–10 boxes. Apis mellifera suits the northern plains and gives 25–40 kg a hive when moved between mustard, litchi and eucalyptus; Apis cerana suits the hills and south and gives 5–10 kg. Feed syrup in the monsoon.", conditions: [South Asia]}
    - {text: "In Africa, stock a top-bar or Langstroth hive by baiting it with beeswax in the swarming season. Hang it on greased wires in shade against ants and honey badgers, near water and about 100 m from homes and livestock. Work the bees towards dusk, with smoke and full protective clothing.", conditions: [Africa]}
    - The commonest beginner mistakes in beekeeping are ignoring varroa, taking honey in the first year, not feeding a new colony, adding space too late, leaving gaps between frames, opening the hive too often and keeping only one hive. Wear a veil and keep notes.
    - A small yard is enough for a beehive if there is about 3 m clear in front and room to work behind. Face the entrance at a 2 m fence or hedge so that the bees fly up over people, give them water, keep a gentle strain and check local rules.
    - To keep a beehive discreet, paint it a dull colour, screen it with a hedge or trellis, provide water and prevent swarming. Do not hide hives where they are banned or must be registered, and tell close neighbours in case anyone is allergic.
    - Lay out a home apiary on firm, dry ground with morning sun, a windbreak and easy access by barrow. Put hives on level stands about 40 cm high and 1 m apart, entrances away from paths. Thin trees that give all-day shade, and use electric fencing in bear country.
    - Add the first honey super when bees have drawn and cover seven or eight of the ten frames in the top brood box and nectar is coming in. Add the next when that is about two-thirds full. Stop feeding syrup once supers are on.
    - "A honey super needs no entrance of its own, as bees come in at the bottom and carry nectar up. A small upper entrance is optional: it helps ventilation and traffic in a strong flow, but should be closed when robbing is likely."
    - If bees will not move up into a super or draw foundation, the colony is too small or there is no nectar flow. Brush the foundation with extra wax, put a drawn comb in the middle and leave the queen excluder off until they start.
    - Inspect a beehive every 7–10 days in the swarming season and every two to four weeks afterwards, around midday in calm weather above 15 °C (60 °F). Look for eggs, healthy brood, food, room, queen cells and mites, and close up within 15 minutes. Do not open it in winter.
    - To build your own Langstroth hive, follow standard plans from an extension service or bee association so that parts interchange. A ten-frame deep box is about 505 × 413 mm and 244 mm high in 19 mm timber. Keep the 6–9 mm bee space, use untreated wood and paint only the outside.
    - Langstroth frames have a 483 mm (19 inch) top bar and are 232 mm deep for brood boxes or 159 mm for mediums. They can be cut on a table saw, then glued and nailed, but need such accuracy that most beekeepers make boxes and buy frames. Copy a bought one as a pattern.
    - The main hive designs are the Langstroth and National, with stacked boxes of frames and the best yields; the top-bar hive, cheap and with no heavy lifting; the Warré, with small boxes added underneath; and long horizontal frame hives such as the Layens. Beginners get most help with the type used locally.
    - A garden hive is usually an ordinary Langstroth hive in a smaller, decorative form, with eight frames to a box instead of ten and a peaked roof. It is lighter to lift and managed the same way, but fills sooner, and its boxes do not fit ten-frame ones.
    - An old dresser, barrel or box can be made into a beehive if it is weatherproof, free of lead paint and chipboard, holds at least 40 litres and takes removable frames or top bars. Many places require removable combs for inspection. Otherwise use it as a swarm trap.
    - Used hives are worth buying only from a beekeeper whose bees you know were healthy, since American foulbrood spores last for decades. Burn old combs and frames, scrape the boxes and scorch them inside with a blowtorch. Refuse equipment with an unknown history.
    - Before putting new bees in a dead hive, find out why the colony died, and call a bee inspector if the brood is ropy or has hard scales. After starvation, mites or queen loss, brush out dead bees, scrape the boxes, freeze the combs for two days and reuse the sound ones.
    - To help bees find a relocated hive, move it at night and lean a leafy branch across the entrance, so that they notice the change and reorient. Leave a box at the old site for a few evenings and carry the stragglers back. Confusion settles within a week.
    - Good bee smoker fuels are dry pine needles, untreated hessian (burlap), wood pellets, rotten wood, dry grass and coconut husk. Light a little paper first, pack fuel on top until the smoke is thick, white and cool, and use only a few puffs. Never burn synthetic or treated material.
    - When bees build comb from the lid or across frames, there is an empty gap in the hive. Cut the comb off soon, watching for the queen, fix it upright in empty frames with rubber bands, and fill the box with its full set of frames pushed tight together.
    - "A nucleus or nuc is a small working colony on about five frames with a laying queen, and is the easiest start. A package is loose bees with a caged queen: shake them into the hive in the evening, hang her cage between frames, feed syrup and check for eggs in 7–10 days."
    - To get a wild bee colony from a tree or wall into a hive, have an experienced beekeeper cut out the combs, tie the brood into frames and move the queen, in spring. Catching a swarm or buying a nucleus is a much easier way to begin.
    - Beekeeping takes about 20–40 hours a year for a couple of hives, mostly in spring and summer. The main costs are hives, bees, protective clothing, feed and mite treatments; an extractor can be borrowed from a club. Order bees in winter for spring.
    - A queen excluder is a grid that lets workers into the honey supers but keeps the queen, and so the brood, below. It is useful but optional, and must come off before winter so that the queen is not left behind the cluster.
    - Foundation is a sheet of wax or plastic that guides bees to build straight comb. Foundationless frames work if they have a starter strip, the hive is level and each is put between drawn combs. Replace the darkest third of the brood combs each year.
    - Use an entrance reducer on a new or weak colony, during robbing and in winter, and open it fully in a strong nectar flow. Screened and solid bottom boards both work; screens help ventilation and mite counts but do not control varroa.
    - Eight-frame hives and medium boxes are lighter to lift than ten-frame deeps, which can weigh 35–40 kg when full. Using one size throughout lets frames go anywhere. Three mediums equal about two deeps.
    - Add a second brood box when bees cover about seven or eight frames of the first. Too much empty space chills a small colony and invites beetles and moths.
    - Burr or brace comb is wax that bees build in any gap over about 9 mm, and propolis is the sticky resin with which they seal smaller ones. Both are normal. Scrape them off at inspections and keep the frames pushed together.
    - A Flow hive lets honey drain from special plastic frames without an extractor. The bees still need the same inspections, feeding and mite control as in any other hive, and it costs much more.
    - Bees can be kept on a flat roof or in a city, where forage is often good. Make sure of safe access for carrying boxes, strap the hive down, give shade and water, and control swarming strictly.
    - Smoke calms bees by masking their alarm scent and setting them feeding. Puff a little at the entrance and under the lid, wait a minute, then move slowly. Wear pale, smooth clothing and no perfume, and do not stand in the flight path.
    - To move a beehive, close the entrance with mesh after dark, strap the boxes together and give top ventilation. Carry it with the frames in line with the direction of travel, and open it as soon as it is in place.
    - A newly installed package of bees should have its queen released within about five days and eggs within ten. Numbers fall for three weeks until the first brood emerges, which is normal. If the queen is dead in her cage, ring the supplier at once.
    - To fix cross comb, cut the crooked pieces free on a mild day, tie those with brood straight into frames with rubber bands and remove the rest. Do a few combs at a time, and level the hive.
    - A hive is honey bound when the brood nest fills with nectar or syrup and the queen has nowhere to lay, which leads to swarming. Stop feeding, put empty drawn comb beside the brood and add a super.
    - A Warré hive is a stack of small boxes with top bars and an insulating quilt, enlarged by adding boxes underneath and harvested from the top. It needs little handling, but is hard to inspect for disease.
    - Keep beehives at least 10–15 m from penned or tethered animals and from children's play areas, facing away. Free-ranging chickens and bees get on well. Mow near hives wearing a veil, as vibration angers them.
    - Protect new wooden hives on the outside only, with two coats of exterior water-based paint or stain, or with linseed or tung oil. Leave the inside and the frames bare, avoid preservatives containing insecticide, and let the smell go before adding bees. Cedar needs no finish.
    - The equipment for bee rearing is a hive with frames, supers and a stand, a veil, gloves, smoker, hive tool, bee brush and feeder. Add comb foundation, a queen excluder, an uncapping knife, a honey extractor and a strainer. Stand the legs in water cups against ants.
    - If a beehive is knocked over, put on full protection and restack the boxes in their original order as soon as you can. Strap it down, reduce the entrance, and check for eggs a week later.
    - Propolis is sticky tree resin that bees use to seal and disinfect the hive. Scrape it off only where it jams the frames. Rubbing alcohol or washing soda removes it from tools.
  temperature:
    - Honey bees fly above about 10–13 °C and keep their brood at 34–35 °C.
    - For a cold winter a colony needs 20–40 kg of stores, few mites and a dry hive with a mouse guard.
    - Bees clustering outside the hive on hot evenings are just cooling it, and need shade and water.
    - Honey bees keep their brood nest at about 34–35 °C.
    - Bearding is when bees hang in a clump on the outside of the hive on hot, humid evenings, even sleeping there all night. It is normal and keeps the brood cool; it is not swarming. Give shade, water, ventilation and another box if they are crowded.
    - To winter bees, treat for varroa in late summer, feed heavy syrup until the hive is heavy, remove the queen excluder and empty supers, fit a mouse guard and insulate the roof. Keep the entrance clear of snow. Bees do not hibernate but cluster and eat honey, and a few dead outside are normal.
  reproduction:
    - A honey bee queen mates in flight early in life and then lays up to 1,500–2,000 eggs a day.
    - Colonies multiply by swarming in spring; sealed queen cells are the warning, and giving room or splitting the colony early prevents it.
    - A colony with no eggs or young brood may be queenless, so give it a frame of eggs or a new queen.
    - Unite two colonies, with only one queen between them, through a sheet of newspaper.
    - A honey bee queen mates about a week after emerging and starts laying a few days later.
    - Bees are about to swarm when the hive is crowded and has queen cells holding larvae along the bottom of the combs; they leave about when the first is capped. Split the colony at once. A cloud of bees hovering facing the hive on a warm afternoon is only young bees on orientation flights.
    - A hive that swarms again and again is sending out afterswarms with virgin queens, because several queen cells were left. After the first swarm, cut out all but one good cell and give more room. Next year, split early and keep a young queen.
    - To attract a swarm, set a bait hive of about 40 litres with a small low entrance, 2–4 m up in light shade, just before swarm season. Put in an old dark comb and a dab of lemongrass oil, and check it weekly.
    - "To catch a swarm, wear a veil and shake or brush the cluster into a ventilated box; if the queen is in, the rest follow by dusk. Then tip them into a hive. Swarms settle near their old hive for hours or a few days, so collect them then: a flying swarm soon outpaces anyone on foot."
    - A late swarm, in late summer or autumn, is usually small or has absconded from mites or hunger, and seldom survives winter alone. Hive it on drawn comb and feed heavily, or unite it with another colony. Check that the parent hive still has a queen.
    - "A swarm that seems queenless often has a virgin queen, who needs two to three weeks to start laying. Give it a frame with eggs: if the bees build queen cells they have no queen, so let them raise one, buy one or unite them with another hive."
    - To stop a newly hived swarm absconding, give it a frame of open brood or old comb, shade and syrup, and leave it alone for a week. Remove any branches put in with it within a day or two, as soon as the bees move onto the bars, before comb is built on them.
    - If a queen bee dies, the workers raise a new one from a young larva. She emerges in about 12 days, mates a week later and is laying about four weeks after the loss. If there are no eggs by five weeks, add a frame of eggs or a bought queen.
    - To boost a weak hive, give it a frame of capped, emerging brood from a strong, healthy one, making sure that the queen is not on it. Add one frame at a time, no more than the bees can keep warm. First check that a failing queen or mites are not the cause.
    - To split a hive, move three to five frames of brood, including eggs, and two of food into a new box with their bees, in spring when drones are flying. Give the queenless half a caged queen or let it raise one, and check for eggs after a month.
    - "To requeen a hive, remove the old queen and any queen cells, and next day hang the new queen's cage between brood frames with its candy plug exposed. Leave it for a week. You need not see a queen to know she is there: single eggs mean she laid within three days."
    - Several eggs in a cell and scattered, domed drone brood mean laying workers, after weeks without a queen. Such a colony usually kills a new queen. Give it a frame of open brood weekly for three weeks, or shake the bees out near strong hives.
    - "The bee life cycle has four stages: egg for three days, larva for about six, pupa in a capped cell, and adult. A worker emerges on day 21, a drone on day 24 and a queen on day 16. Larvae fed only royal jelly become queens."
    - To find the queen, use little smoke and look on frames with eggs for a longer bee with a pointed abdomen and a bald back. A dot of marking paint makes it easy next time.
    - Swarm cells are many and hang from the lower edges of the comb; supersedure cells are one to three on its face and mean that the bees are replacing their queen, so leave them. Empty queen cups are normal. Never destroy cells until you have seen eggs.
    - A good queen lays solid slabs of flat-capped worker brood. Spotty brood suggests a failing queen, mites or disease, and only bullet-shaped drone brood means that she has run out of sperm and must be replaced.
    - To combine a weak or queenless colony with another, leave only the better queen, lay a sheet of newspaper with a few slits on the strong hive and set the other box on top. They chew through and merge in a few days. Never combine a diseased colony.
    - Swarming is natural and does the bees no harm, but you lose about half the workers and much of that year's honey, and the new queen may fail to mate. Swarms also settle in neighbours' walls. Splitting the colony in spring avoids both.
  life_cycle:
    - The queen lays an egg in a cell.
    - The egg hatches into a larva in 3 days.
    - Workers feed the larva for about 6 days and then cap the cell.
    - The larva turns into a pupa in the capped cell.
    - A queen emerges 16 days after the egg was laid, a worker after 21 and a drone after 24.
  lifespan: A worker bee lives about 6 weeks in summer and 4–6 months in winter, and a queen 2–5 years.
  size: A worker honey bee is 12–15 mm long, and a queen about 20 mm.
  yield:
    - A hive typically gives 10–40 kg of honey a year, and often none in its first year.
    - Bees make honey whenever flowers give plenty of nectar, which in temperate climates is from spring to midsummer, often with a smaller autumn flow. Most of the surplus comes in a few weeks. In the tropics the main flow usually follows the rains.
    - Rearing one worker bee takes roughly one cell of honey and one of pollen, a little over 0.1 g of each. A worker gathers only about a twelfth of a teaspoon of honey in her life, and a colony eats some 50–90 kg a year.
    - To make 1 kg of honey, bees visit about four million flowers. To get more from a hive, keep a young queen, prevent swarming, control mites and have a big colony with empty comb ready when the main flow begins.
    - A worker bee makes about a twelfth of a teaspoon of honey in her life. A pound (450 g) of honey takes visits to about two million flowers.
    - One worker bee makes about a twelfth of a teaspoon of honey in her life. A 450 g (1 lb) jar takes visits to about two million flowers.
  harvest:
    - Take honey when at least four-fifths of the comb is capped, and leave the bees enough for winter or the lean season.
    - Raw honey straight from the hive needs no processing before eating. Crush the comb, strain it through a sieve, let it settle for a day or two and seal it in clean, dry jars; the comb is edible too. Use runny, uncapped honey soon, and give none to babies under one.
    - Honey's colour and flavour come from the flowers. Buckwheat, chestnut, heather, manuka, eucalyptus and goldenrod give strong or dark honey. Clover, black locust (acacia), basswood, citrus and fireweed give pale, mild honey, and spring honey is usually the lightest.
    - To extract honey, clear the bees from capped frames, slice off the cappings in a bee-proof room, spin the frames in an extractor, then strain and settle the honey. To render the wax, melt it in hot water, never over a direct flame, and strain it through cloth.
    - Do not expect honey from a first-year hive; the bees need it to build comb and survive. Harvest in later years at the end of the main flow, before mite treatment, and let the bees clean the wet frames inside the hive.
    - Honey from a hive that died is safe to eat if it is capped, smells normal and was not on the hive during mite treatment or syrup feeding. Do not give it to other bees unless foulbrood has been ruled out.
    - To render beeswax, rinse the cappings, melt them with water in an old pan over gentle heat, and strain through cloth. Lift off the cake when cold. Wax melts at about 63 °C and is flammable, so never leave it unattended.
    - To harvest honey without an extractor, cut out the capped comb, crush it, and let it drain through a sieve into a bucket for a day in a warm, bee-proof room.
  storage:
    - Honey with under about 18% water keeps for years in sealed jars at room temperature.
    - Crystallised honey has not spoiled; stand the jar in water at about 40 °C to make it runny again. Honey that foams and smells sour was harvested too wet and is fermenting.
    - To store drawn comb, freeze it for two days to kill wax moth, then keep it in sealed boxes or stacked open to light and air. Never use mothballs.
    - Honey that foams and smells sour is fermenting because it held over about 18–19% water. Use it for mead or baking, and do not feed it to bees. Next time take only capped comb.
  diseases:
    - The main diseases of honey bees are American and European foulbrood, nosema, chalkbrood and viruses spread by varroa.
    - American foulbrood is notifiable in most countries, so call a bee inspector or vet at once if brood is sunken, ropy or foul-smelling.
  pests:
    - The main pests of honey bees are varroa mite, wax moth, small hive beetle, wasps, hornets, ants and mice.
    - Insects attacking a beehive are most often wasps, yellowjackets, hornets, robber bees or ants; small black beetles inside are hive beetles. Narrow the entrance to a bee or two wide, keep the colony strong, spill no syrup, and stand the hive legs in oil or grease them against ants.
    - Swallows, martins and other birds take some bees, but too few to harm a colony whose queen lays over a thousand eggs a day, so nothing need be done. Only flocks of bee-eaters or losses of mating queens justify moving the hives.
    - To keep ants out of a beehive, put it on a stand with greased legs or legs in covered tins of oil, and cut back plants that touch it. A few ants under the lid do no harm. Never use insecticide on the hive.
    - Protect hives from bears with an electric fence put up before the first raid. Raise them 45 cm against skunks, which scratch at the entrance at night, and fit mouse guards in autumn.
    - Cockroaches, earwigs and a few ants under a hive lid are only sheltering, and do a strong colony no harm. Brush them out, raise the hive in a sunny place, clear debris and remove boxes that the bees cannot patrol. Never use insecticide in or on a hive.
  toxicity:
    - Many insecticides kill bees, so never spray plants in flower, and warn nearby beekeepers before spraying.
    - Trouble breathing, faintness or a swollen throat after a bee sting is a medical emergency.
    - Never give honey to a baby under one year old.
    - Honey made mainly from rhododendron, called mad honey, contains grayanotoxins that cause dizziness, vomiting and a slow heartbeat. It occurs where wild rhododendron dominates, as in Turkey and Nepal. A few garden bushes are no risk, as honey bees seldom work them and the nectar is diluted.
    - For a bee sting, scrape the sting out at once, wash the spot and apply something cold. Local swelling for a few days is normal. Wheezing, faintness, a widespread rash or very many stings need emergency help, and an adrenaline pen if one is carried.
    - To protect hives when crops are sprayed, ask growers for two days' notice and for spraying in the evening, off the flowers. Move the hives or close them with shade, water and ventilation. Neonicotinoids, pyrethroids and fipronil are very toxic to bees.
    - Honey with some brood crushed into it is safe to eat, but the extra moisture spoils the flavour and can make it ferment. Strain it, refrigerate or freeze it, and use it soon at home. Next time cut out the brood comb first.
    - A hobby beekeeper with gentle bees, a veil and gloves is usually stung only a few times a year, mostly on the hands. Scrape the sting out quickly; local swelling is normal. Trouble breathing, faintness or hives all over need emergency help.
  symptoms:
    - When a hive's bees disappear within a few weeks in late summer or autumn, leaving honey and patchy brood, the usual cause is varroa collapse; look for white specks in the cells. If brood and stores are gone too, they absconded from hunger, heat, ants or beetles, or were robbed out.
    - If bees are dying off, a sudden heap of twitching bees at the entrance suggests pesticide, crawling bees with shrivelled wings mean varroa, and bees dead head-first in empty cells have starved. Check stores and mites, feed if light and call a bee inspector. A few dozen dead a day is normal.
    - Worms in the comb among dead bees are wax moth larvae if there is webbing, or small hive beetle larvae if the comb is slimy and smells fermented. Both take over only after a colony weakens. Freeze or burn the combs, and reduce survivors to a space they can cover.
    - A hive that turns aggressive is usually queenless, short of nectar, being robbed or disturbed at night, or was opened in bad weather. Put the cause right and use smoke. If it stays fierce for weeks, requeen it with gentle stock and keep people and animals away.
    - "Workers dragging drones out of the hive in autumn or a dearth is normal, as is washboarding, when rows of bees rock on the hive front. Fighting at the entrance with torn wax crumbs is robbing: narrow the entrance at once."
    - Mould on combs and a wet lid in a hive come from condensation. Tilt the hive slightly forward, insulate the roof and remove unused boxes. A strong colony cleans lightly mouldy comb by itself.
    - Brown streaks on the front of a hive in late winter are dysentery from long confinement, poor stores or nosema. A few spots after the first flight are normal. If it is heavy and the colony dwindles, have bees tested and replace soiled combs.
    - Bees carrying out white larvae or pupae are removing brood that was chilled, starved or infested with mites. A few after a cold night are normal; if it continues, check stores and count varroa. Hard, chalky pellets are chalkbrood.
    - A colony that dies over winter with honey left and only a small cluster was most likely killed by varroa. Many bees head-first in empty cells means starvation, and a wet, mouldy cluster means condensation.
    - A sour, sweaty smell from a hive in autumn is usually goldenrod or aster nectar ripening, and is harmless. A rotten smell with sunken, ropy brood suggests foulbrood, so call a bee inspector.
    - "To tell whether a hive is alive in winter, put an ear to it and tap once: a living cluster hums. Fresh wax crumbs on the floor and bees flying on mild days are good signs. Clear dead bees from the entrance."
    - A queenless hive has no eggs or young larvae, often has emergency queen cells, and sounds loud and restless. After a swarm or in a dearth there may be a queen who is not yet laying, so test with a frame of eggs before buying one.
    - Bees clustering outside a hive on a cool or wet evening usually mean that it is crowded, with all the foragers home, or is humid from ripening nectar. Add a super, improve ventilation and check for swarm cells. A cluster under the floor may hold a queen.
    - To tell why a hive died, look at the combs. Few bees, honey left and pinholed brood mean varroa; bees head first in empty cells mean starvation; wet, mouldy bees mean condensation. Brown larvae that rope out suggest foulbrood, so close the hive and call a bee inspector.
    - A cloud of bees hovering in front of the hive for 20–30 minutes on a warm afternoon is young bees on orientation flights, and is normal. Robbing, by contrast, is frantic, with fighting at the entrance.
    - Rows of bees rocking back and forth on the hive front are washboarding, and bees standing tail-up with whirring wings are fanning to ventilate or call others home. Both are normal.
    - A few dozen dead bees outside a hive, or scattered on snow after a mild day, are normal losses. Clear the entrance if bodies block it. Hundreds dying at once suggests poisoning or starvation.
    - A piping or tooting sound in a hive is made by young queens, and usually means that the colony has swarmed and may swarm again. Leave it about three weeks before checking for eggs.
  control:
    - If a neighbour's bees invade your yard, they are after water, flowers or something sweet. Cover drinks and bins, remove standing water and mow clover where children play. Ask the keeper to provide water and to screen or turn the hives. Do not spray them.
    - A swarm of bees hanging on a branch is resting while scouts find a home. It is usually gentle and leaves in a day or two. Keep people and pets back and call a local beekeeper to collect it; where Africanised bees occur, go indoors and call a professional.
    - Honey bees living in a wall or roof should be cut out, with all their comb, by a bee removal specialist. Spraying or sealing them in leaves honey to rot and leak, and attracts new swarms.
  planting_time: The latest sensible time to start a package of bees is early summer, as it must build comb and stores before winter. A nucleus can be started until about midsummer if fed. After that, buy a full colony or order for next spring.
  taxonomy: A honey bee is an insect, and so an invertebrate animal, in the order Hymenoptera with wasps and ants. Only about eight to eleven of the world's 20,000 bee species are honey bees.
