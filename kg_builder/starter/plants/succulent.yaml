name: succulent
kind: plant
category: houseplant
aliases: [suculenta, 多肉植物]
facts:
  description: Succulents are plants that store water in fleshy leaves or stems.
  propagation:
    - Many succulents root from offsets, stem cuttings or leaves, left to dry for a few days first.
    - To propagate succulents from leaves, twist off whole, plump leaves, let them dry for a few days and lay them on gritty mix in bright shade. Moisten lightly once roots show, and leave the old leaf until it shrivels.
  optimal_ph: 6–7
  optimal_temperature: 15–27 °C
  light:
    - Most succulents need about six hours of bright light and stretch when they get too little.
    - Succulents put straight into strong sun get bleached or brown scars that never heal. Move them out gradually over two weeks, starting with morning sun, and give afternoon shade above about 32 °C (90 °F).
  water:
    - Soak succulents, then let the soil dry fully before watering again, and water less in winter.
    - Mushy, see-through succulent leaves mean too much water, while wrinkled ones usually mean too little.
  soil: Succulents need a gritty mix, such as half potting compost and half perlite or grit.
  frost_tolerance: Most succulents are frost-tender, though houseleeks and many sedums are hardy.
  fertilizer: Feed succulents at half strength a few times in the growing season.
  pruning: Cut back a leggy succulent in spring and root the top.
  pests:
    - Mealybugs, scale insects and fungus gnats attack succulents.
    - White, cottony fluff in the leaf joints of a succulent is mealybug. Isolate the plant and dab each insect with rubbing alcohol, repeating weekly. An even, powdery bloom over the leaves is natural wax and should not be rubbed off.
  diseases: Root rot from overwatering is the main disease of succulents.
  toxicity: Some succulents, including jade, aloe, kalanchoe and euphorbias, are toxic to pets.
  container:
    - Grow succulents in snug pots with drainage holes.
    - Succulents do badly in glass terrariums and pots without holes, and shop arrangements often have glued stones and soggy peat. Take them apart, and repot in gritty mix in drained pots. If there is no hole, give only a little water, rarely.
  transplanting: Repot succulents in spring, and wait a few days before watering.
  uses: Succulents are grown in pots, rock gardens and dry gardens for their fleshy leaves or stems.
  varieties: Well-known kinds of succulent include aloe, echeveria, jade plant, haworthia, sedum and cacti.
  planting_method:
    - Plant succulents in gritty mix in a pot with drainage holes, and wait a few days before watering.
    - To care for succulents, give them your sunniest window, a pot with a drainage hole and gritty cactus mix. Soak the soil, then let it dry completely, about every two weeks in summer and monthly in winter. Do not mist. When repotting, separate crowded plants and wait a few days before watering.
  planting_time: Plant or repot succulents at the start of their growing season, which is spring for most.
  lifespan: Most succulents are perennials that live for many years.
  origin: Succulents come from dry places around the world, above all southern Africa and Mexico.
  symptoms:
    - To tell what is wrong with a succulent, feel the leaves. Soft, yellow, see-through or black ones mean overwatering and rot; thin, wrinkled ones mean thirst; a stretched stem means too little light; and tan patches are sunburn. A few dry lower leaves are normal and can be pulled off.
    - To save a rotting succulent, cut off the healthy top well above any dark tissue, let it dry for three to five days and set it in dry, gritty mix. Water lightly once roots form, in two to four weeks. Firm leaves can be rooted too.
    - A succulent that is tall, leggy or top-heavy is etiolated from lack of light, and will not shrink back. Cut off the rosette with a short stem, let it dry for a few days and replant it in much brighter light. The stump usually sprouts too.
    - Thin pink or white threads growing from a succulent's stem are aerial roots, which are harmless but can hint at thirst or low light. A long stalk with buds is a flower spike. Both are normal and can be left or cut off.
    - Succulents lose their red, pink or purple colour and turn green in lower light, with warmth and plenty of water. The plant is still healthy. Increase the sun gradually and water less to bring the colour back.
    - Succulent leaves that drop at a touch and are plump, yellow or soft mean too much water. Stop watering until the soil has been dry for a week, and check the stem for rot. Burro's tail and some others shed healthy leaves whenever they are knocked.
    - A succulent that stays wrinkled after watering has lost its roots, or is in peaty soil that no longer absorbs water. Unpot it, remove dead roots and the old peat plug, and set it in barely damp, gritty mix to reroot.
  temperature: Bring tender succulents indoors before nights fall below about 5 °C (40 °F). Keep them cool, very bright and nearly dry until spring, so that they do not stretch. Frozen leaves turn to mush and should be cut off.
  flowering: Most succulents, including echeveria, aloe and haworthia, live on after flowering, so just cut off the spent stalk. Houseleeks, agaves and aeoniums flower from the centre and that rosette then dies, leaving its offsets.
  drought_tolerance: Succulent is drought tolerant, and is harmed more by too much water than by too little.
