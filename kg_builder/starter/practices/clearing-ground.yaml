name: clearing ground
kind: practice
category: soil care
aliases: [removing grass, removing sod, overgrown garden, overgrown yard, lawn conversion]
facts:
  description: The cheapest way to turn lawn or weeds into a garden bed is sheet mulching. Mow short, lay overlapping plain cardboard, wet it and cover with 10–15 cm (4–6 in) of compost and mulch. The grass dies in two to four months, and you can plant through it sooner.
  planting_method:
    - The fastest way to clear grass for a garden is to slice off the turf about 4 cm (1½ in) deep with a spade or hired sod cutter, fork in compost and plant the same day. Stack the turf upside down to rot. Tilling live grass in leads to regrowth.
    - To kill grass under a new bed, use one or two layers of plain brown cardboard or about 8–10 sheets of newspaper, overlapped by 15 cm (6 in) and wetted. Remove tape and staples, and avoid glossy or waxed boxes.
    - To tackle an overgrown, neglected garden, work one section at a time. Remove rubbish, mark plants worth keeping and check for nests and poison ivy. Cut the rest to the ground, dig out brambles and saplings, and cover cleared soil with cardboard and mulch until you plant or sow grass.
    - To remove a shrub, cut it down to stems about 60 cm (2 ft) long for leverage, soak the soil and dig a trench round it. Cut the roots with a mattock, loppers or reciprocating saw, and rock the stump out. Have buried pipes and cables marked first. Thin leftover roots can stay to rot.
    - The quickest way to remove a tree stump and old roots is a stump grinder. Otherwise cut it low, remove suckers, and keep it covered with moist soil or compost to rot over several years. Dig out only the roots in your way, and plant new trees a metre or two aside.
    - Removed sod can be used to patch a lawn, laid upside down in the bottom of a deep raised bed, or stacked grass side down under a cover for a year to make loam. Do not bury turf that contains bermuda or couch grass.
    - After sheet mulching, you can set transplants straight away by cutting holes through the cardboard, or sow into a thick layer of compost on top. Damp cardboard rots in about three to six months and need not be removed.
    - To remove old landscape fabric, rake off the mulch or stones, cut it into strips and peel it back, snipping round roots that have grown through. Then loosen the soil, add compost and mulch without fabric.
    - To turn a bed or weedy patch back into lawn, dig out the plants and perennial roots, rake off mulch, and level and firm the soil. Let weeds sprout and hoe them off, then sow or turf in early autumn or spring.
  control:
    - To kill grass by burying it, cover it with 20–30 cm (8–12 in) of soil, or with cardboard and 10–15 cm. Ordinary lawn grass will not come through that. Bermuda grass, couch grass and bindweed can, so dig them out or smother them for a season first.
    - Plastic netting left under old turf does not rot, but plants root through it, so it need not all come up. Cut it away at each planting hole and pull out whatever surfaces, since loose mesh traps wildlife and jams tillers. Mulch over the rest.
    - If new fill dirt or topsoil comes up full of weeds, water it, hoe off the seedlings and repeat two or three times before planting. Dig out any that grow from pieces of root, then mulch 5–8 cm deep. Show the supplier anything like knotweed, nutsedge or horsetail.
    - To clear a badly overgrown garden quickly, mark what you want to keep and remove hidden rubbish. Cut everything else down with a brush cutter and loppers, dig out or treat woody stumps, then mow weekly and cover the beds with cardboard and mulch. Check for nesting birds first.
    - To kill an unwanted tree, fell it and paint the fresh stump at once with glyphosate or triclopyr, following the label. Without chemicals, remove a wide ring of bark and keep cutting the sprouts. Check first whether felling needs a permit, and leave no dead tree where it could fall on people.
