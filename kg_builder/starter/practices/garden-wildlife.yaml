name: garden wildlife
kind: practice
category: crop protection
aliases: [animals in the garden, critters, holes in the yard, garden fencing]
facts:
  description:
    - To tell which animal is eating your plants, look at the cut. Rabbits leave clean, slanting cuts low down; deer leave torn stems higher up; voles gnaw roots and bark at ground level; squirrels dig and take single bites; groundhogs mow whole plants. A fence or netting is the only dependable cure.
    - Sunflower seed hulls under a bird feeder release chemicals that stunt grass and some plants, and spilt seed sprouts as weeds. Rake them up, fit a tray or switch to hulled seed.
    - Toads, frogs, lizards, hedgehogs and ground beetles eat slugs and insects and do not harm plants. Encourage them with a log pile, shallow water and no pesticides, and check long grass before strimming.
    - Soft, leathery white eggs buried in a pot, mulch or compost belong to a lizard, snake or turtle. Cover them again without turning them. Hard-shelled hen's eggs or peanuts in pots were hidden by foxes, crows or squirrels.
    - A shiny brown, pointed case in the soil that wriggles when touched is a moth pupa, often of a cutworm or hawk moth. The pupa does not feed. Leave it, or put it out for birds if it is in a vegetable bed.
    - Chimneys of mud pellets in a wet lawn are made by burrowing crayfish. Crayfish do the grass little harm and there is no safe poison for them. Rake the mounds flat and improve the drainage.
    - Rolled pieces of leaf packed like cigars in a pot's soil are the nest cells of leafcutter bees. The bees are gentle pollinators and do not harm roots, so tuck the cells back in.
    - To attract fireflies, turn off outdoor lights, leave leaf litter and some long, damp grass, and avoid lawn insecticides. Their larvae live in the soil for a year or two and eat slugs and snails.
  symptoms:
    - Holes in a lawn or bed are told apart by size. Pencil-sized holes with crumbs of soil are worms, ground bees or emerging beetles; open holes 3–5 cm (1–2 in) wide are voles or chipmunks; 5–8 cm (2–3 in) holes near sheds are rats; shallow scrapes are squirrels or skunks; mounds are moles or gophers. Act only if plants suffer.
    - Turf dug up or rolled back overnight is the work of raccoons, skunks, badgers, armadillos or crows hunting grubs and worms. Press it back, water it and peg netting over it. Check beneath for grubs, and treat those if they are numerous.
    - A burrow 15–30 cm (6–12 in) wide in a garden usually belongs to a groundhog, skunk, armadillo or fox. Stuff it loosely with newspaper; if that stays put for three to five days of mild weather, fill the hole and cover it with buried mesh. Do not seal it while young may be inside.
  control:
    - "To keep cats out of garden beds, leave no bare, dry soil: lay chicken wire or netting over it, or push in twigs, and keep it mulched and moist. A motion-activated sprinkler works well, while scent repellents fade quickly. Never use mothballs. Remove droppings with gloves."
    - To keep dogs and passers-by out of a bed, put up a low barrier 45–60 cm (18–24 in) high of wire border fence, stakes and rope, or woven branches, and plant sturdy shrubs at the edge. Hose down spots where dogs urinate.
    - To keep both rabbits and squirrels off plants, use barriers. A wire mesh fence 60–90 cm (2–3 ft) high and buried 15 cm (6 in) stops rabbits, but squirrels climb, so they need a mesh lid or cage. Repellents help for a while and must be renewed after rain.
    - To discourage coyotes and foxes, remove pet food, fallen fruit and open rubbish, block gaps under sheds and scare them off with noise whenever they appear. Supervise small children and pets outdoors. Report a bold or sick animal to the local wildlife authority.
    - Holes chewed in fabric pots, drip lines or outdoor cables are usually made by squirrels, rats or mice after water or nesting fibre. Remove bird food and cover nearby, raise the pots, wrap them in wire mesh and put cables in conduit.
    - To keep deer out of a small vegetable garden, fence it 2.1–2.4 m (7–8 ft) high, or cover the beds with netted hoops. Add fine mesh at the bottom for rabbits. Soap, hair and ultrasonic devices do little.
    - To stop a dog digging or trampling beds, fence them or raise them, leave a path along the boundary for it to patrol and give it a place where it may dig. Avoid bone meal and fish fertilisers, which invite digging.
    - Foxes and skunks dig in beds for worms and for bone-based fertilisers. Switch to a plant-based feed, lay wire mesh over fresh soil and remove food scraps. Block a den under a shed only when you are sure that it is empty.
    - Possums and similar climbing animals strip leaves and fruit at night. Net small plants, fit a smooth collar round isolated trunks and cut back branches that give access. Stripped plants usually releaf once protected.
    - Free-ranging chickens scratch up seedlings and mulch, so fence them out of beds during the growing season, or lay wire mesh on the soil. Let them in after harvest to clear pests.
    - To keep a horse, cow or goat out of a garden, only a fence works. Use 1.4–1.5 m rails or woven wire, or two or three strands of electric tape, set 1.5 m back from the plants so that it cannot reach over. Tell the owner, as many garden plants are poisonous to stock.
    - If you find a nest of baby wild rabbits in a bed or lawn, cover it again and leave it. The mother visits only at dawn and dusk, and the young leave in about three weeks. Keep dogs and mowers away.
    - If a bird nests in a hanging basket, pot or hedge, leave it until the young fly, usually in four or five weeks; active nests are protected in many countries. Water gently round the edge and put off pruning.
    - Fruit or tomatoes that vanish overnight are usually taken by rats, raccoons or possums, and by day by squirrels. A trail camera will show which. Pick at first colour, and use mesh bags or a wire cage.
    - Ultrasonic repellers, plastic owls and wind chimes work for a few days at most, as animals get used to them. Fences and netting last. A motion-activated sprinkler is the best of the scaring devices.
    - To keep venomous snakes away from a house, mow short, remove wood piles and clutter, control rodents and seal gaps. Repellents do not work. Never try to kill or catch one; call a professional, and treat any bite as an emergency.
    - Wild turkeys, peafowl and pheasants scratch up beds and peck seedlings. Remove spilt bird seed, lay wire mesh flat over the soil, net young crops, and chase them off consistently.
    - Bucks rub the bark off young trees with their antlers in autumn. Fit a rigid mesh guard 1.5 m high from late summer. Trim loose bark from a wound and leave it unpainted; a tree rubbed all the way round will die above it.
    - Garden snakes eat slugs and rodents and many are harmless, but some are deadly, above all in Asia, Africa, Australia and the Americas. Keep well back from any that you cannot identify, and treat a bite as an emergency. To see fewer, keep grass short and clear away wood piles and debris; repellents do not work.
  toxicity: Do not scatter mothballs in a garden to repel animals. Mothballs work poorly outdoors, contaminate soil, can poison children and pets, and are illegal to use this way in many places.
