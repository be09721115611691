name: weed control in gardens
kind: practice
category: crop protection
aliases: [garden weeds, weed killer, killing weeds, weeds in flower beds]
facts:
  description:
    - To get rid of weeds in flower and vegetable beds, pull or hoe them while small, dig out perennial roots, and cover the soil with 5–8 cm (2–3 in) of mulch. Never let them seed, and plant closely. For deep-rooted weeds that keep returning, dab glyphosate on their leaves only, following the label.
    - "To decide whether an unknown plant is a weed, look at the pattern: weeds come up fast and at random, in paths and lawn too, while garden plants are in clumps or rows. If unsure, let one grow until it flowers, then identify it with an app or extension service before it seeds. Do not taste it."
  control:
    - No weedkiller can be sprayed over a mixed bed without harming your plants. Hand weed and mulch, or shield plants and paint the product on the weed. Grass-only herbicides such as fluazifop or sethoxydim spare most broad-leaved flowers, and pre-emergents stop only seeds; use either following the label.
    - The best natural ways to kill weeds and grass in beds are digging, hoeing and smothering with cardboard under mulch. Vinegar and boiling water burn only the tops, so perennials regrow, and they hurt any plant they touch. Never use salt or bleach, which damage the soil.
    - Weeds with creeping underground roots, such as quack grass, bindweed, ground elder and Canada thistle, regrow from every piece, so do not till them. Fork out the runners and remove each new shoot weekly, cover the ground for a year or more, or treat regrowth with glyphosate, following the label. Allow two seasons.
    - Grass that has crept into a flower bed is worth digging out by the roots, as it regrows from runners. Loosen moist soil with a fork, trace the runners out and mulch. Then keep it out with a spade-cut edge or edging sunk 10–15 cm (4–6 in) deep.
    - To get rid of weeds in gravel, rocks or paving, pull them after rain, or use boiling water, a flame weeder well away from dry plants and buildings, or a spot weedkiller, following the label. Blow off leaves, as weeds root in the debris. For a lasting cure, relay the stones over woven fabric.
    - Pulled weeds can be left on the bed as mulch, or composted, if they have no seeds and are left to dry in the sun. Bin any that are seeding, and those that reroot, such as bindweed, couch grass, purslane and ground ivy. Rake up weeds killed with herbicide and keep them out of the compost.
    - Turning a bed over buries annual weeds but brings up new seeds and spreads perennial roots, so it is not enough alone. Remove the roots, water, hoe off the flush of seedlings two weeks later, and then plant and mulch without digging again.
    - Pre-emergent weed preventers such as Preen stop seeds from rooting, including flower and grass seed, for about three months or more, and do not kill existing weeds. Use them only around established plants listed on the label, and check its waiting time before sowing or laying sod, which roots poorly in treated soil.
    - To kill an unwanted woody vine, shrub or sapling, cut it near the ground and at once paint the fresh stump with triclopyr or glyphosate, following the label; late summer and autumn work best. Without chemicals, dig out the crown or cut every regrowth for two or three years. Copper nails do not work.
