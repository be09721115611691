name: squash vine borer
kind: pest
category: insect
scientific_name: Melittia cucurbitae
aliases: [vine borer, squash borer, SVB]
hosts: [zucchini, squash, pumpkin]
facts:
  description: The squash vine borer is a day-flying, orange and black moth whose larva tunnels in squash stems.
  symptoms:
    - The plant wilts suddenly, with wet, orange, sawdust-like droppings at holes near the stem base.
    - A fat, white, grub-like caterpillar with a brown head is inside the stem.
    - The stem base splits and rots.
    - Flat brown eggs about 1 mm wide are laid singly low on the stem by a day-flying, wasp-like, orange and black moth.
  prevention: Rotate, cover plants until flowering, or grow butternut squash, which is seldom attacked.
  treatment: Slit the stem lengthwise, remove the borer and heap moist soil over the wound so that it can root again.
  cause: Squash vine borers come from moths that lay at the stem base in early summer, after overwintering in soil where squash grew.
  life_cycle:
    - Moths emerge from the soil in early summer.
    - The moths lay single eggs at the base of the stems.
    - The eggs hatch into larvae in 1–2 weeks.
    - The larvae bore into the stem and feed for 4–6 weeks.
    - The larvae leave the stem and burrow into the soil.
    - The larvae overwinter in cocoons in the soil and pupate there.
relations:
  is_a: [caterpillar]
  controlled_by: [row cover, crop rotation, resistant varieties]
