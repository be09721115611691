name: solitary bee
kind: input
category: beneficial
aliases: [mason bee, leafcutter bee, native bee, wild bee, bee hotel, mining bee]
facts:
  description:
    - Solitary bees, such as mason and leafcutter bees, nest alone in holes or soil and make no honey. They are excellent pollinators, and many people keep them for orchards and gardens instead of honey bees.
    - {text: "In North America, black and white bees are usually harmless solitary leafcutter, digger or mining bees. Larger, smooth black and white insects coming from a grey paper nest are bald-faced hornets, which sting fiercely if the nest is disturbed.", conditions: [North America]}
    - Bees that live in the ground in little mounds like ant hills are mining bees, also called ground or digger bees. Each hole is one female's nest. Mining bees rarely sting, are good pollinators and vanish after 4–6 weeks, so leave them alone.
    - A bee resting on a leaf and pumping its abdomen up and down is breathing, pushing air through its body after flight or while warming up. Bees also stop to groom and pack pollen. Both are normal.
  toxicity: The solitary bees that use a bee hotel are not aggressive or territorial towards people, as they have no colony to defend. Males cannot sting, and females give a mild sting only if squeezed, so a hotel is safe in a backyard.
  housing:
    - To encourage local wild bees without keeping a hive, grow clumps of native, single flowers from spring to autumn, avoid insecticides, mow less, and leave bare sunny soil and hollow stems for nests. Add a shallow dish of water with stones.
    - Make a bee hotel from tubes or drilled holes 3–10 mm wide and about 15 cm deep, closed at the back. Fix it at least 1 m up, facing morning sun and sheltered from rain, and replace the tubes every year or two against mites.
