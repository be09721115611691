name: plants
kind: plant
category: herbaceous
facts:
  description:
    - Plants are living things that make their own food from light, water and air, and take up nutrients through their roots.
    - The plant parts we eat are roots (carrot, beet, cassava), stems and tubers (asparagus, potato, ginger), leaves (lettuce, cabbage), bulbs (onion), flowers (broccoli, cauliflower), fruits (tomato, cucumber, apple) and seeds (peas, beans, cereals).
    - To a botanist, a fruit is the part that develops from the flower and holds the seeds, so tomatoes, peppers and pumpkins are fruits. Vegetable is a kitchen word for any savoury plant part.
    - Cereals are grasses grown for grain, such as wheat, rice and maize. Legumes are pod-bearing plants, such as beans, peas and clover, whose root bacteria fix nitrogen from the air; their dried seeds are pulses.
    - Monocots, such as maize, rice, onion and grasses, have one seed leaf, parallel leaf veins and fibrous roots. Dicots, such as beans, tomato and sunflower, have two seed leaves, net veins and usually a taproot.
    - "Photosynthesis is how plants make their food: chlorophyll in the leaves uses sunlight to turn water and carbon dioxide into sugar, giving off oxygen. Transpiration is the loss of water vapour through the leaf pores."
    - A seed has a coat, an embryo and a store of food. To germinate it needs water, air and warmth; the root comes out first and grows down, then the shoot grows up.
    - Roots anchor a plant, take up water and minerals, and often store food. Stems carry water up in the xylem and sugars about in the phloem, leaves make food, and flowers make seeds.
    - In a flower, the stamens are the male parts and make pollen, and the pistil, with its stigma, style and ovary, is the female part. After pollination the ovules become seeds and the ovary becomes the fruit.
    - An annual plant completes its life in one season, a biennial grows leaves in its first year and flowers in its second, and a perennial lives for many years. Deciduous plants drop their leaves each year, and evergreens keep them.
    - A bulb, like an onion, is made of fleshy leaf bases; a corm, like taro, is a solid swollen stem base; a rhizome, like ginger, is a creeping underground stem; and a tuber, like a potato, is a swollen stem tip.
    - A drupe has a single stone, like a peach or mango; a pome has a core, like an apple; and a true berry has seeds in its flesh, like a tomato, grape or banana. Herbs are a plant's leaves, and spices its seeds, bark, roots or buds.
    - Xylem carries water and minerals up from a plant's roots through dead, hollow cells. Phloem is living tissue that carries sugar from the leaves to the roots, fruit and growing tips.
    - Transpiration is the loss of water vapour from leaves through tiny pores called stomata, which guard cells open and close. The process draws water up from the roots and cools the plant.
    - Plants are green because chlorophyll, in the chloroplasts of their cells, absorbs red and blue light for photosynthesis and reflects more of the green.
    - Plants respire day and night, using oxygen to release energy from sugar. In daylight, photosynthesis gives off far more oxygen than they use. Roots also need oxygen, which is why waterlogging kills.
    - A tropism is plant growth directed by a stimulus. Shoots bend to light (phototropism), roots grow downward (gravitropism) and towards water (hydrotropism), and tendrils curl on touch (thigmotropism). The hormone auxin controls the bending.
    - A taproot system has one thick main root, as in carrots, beans and dandelions. A fibrous system is a mat of thin roots, as in wheat, rice, onions and grasses, and holds soil better.
    - Angiosperms are flowering plants, whose seeds are enclosed in a fruit. Gymnosperms, such as pines, cycads and ginkgo, bear naked seeds, mostly in cones. Ferns and mosses have spores instead of seeds.
    - A node is the point on a stem where a leaf and bud grow, and an internode is the length between two nodes. The leaf stalk is the petiole, and the angle where it meets the stem is the axil.
    - A simple leaf has one blade, like an oak or apple leaf. A compound leaf is divided into leaflets, like an ash, rose or clover leaf, with a bud only at the base of the whole leaf.
    - A legume is a plant of the pea family, bearing seeds in pods, and a pulse is its dried edible seed. Rhizobium bacteria in legume root nodules turn nitrogen from the air into a form that plants can use.
    - C4 plants, such as maize, sugarcane, sorghum and millet, concentrate carbon dioxide in their leaves and so grow efficiently in heat and drought. C3 plants, such as wheat, rice and potato, do better in cooler conditions.
    - A variety is a naturally occurring form of a species, and a cultivar is one selected and maintained by people. A hybrid is a cross of two kinds, and an heirloom is an old variety that comes true from seed.
    - A native plant occurs naturally in a region. A naturalised plant was introduced and now grows wild, and an invasive one spreads enough to cause harm. A volunteer is a crop plant that sowed itself.
    - The main plant hormones are auxin (shoot growth and rooting), gibberellin (stem lengthening and germination), cytokinin (cell division), ethylene (ripening) and abscisic acid (dormancy and drought response).
    - Apples, bananas, tomatoes, pears, peaches, mangoes and avocados go on ripening after picking, and are called climacteric. Citrus, grapes, strawberries, cherries, pineapples and watermelons do not.
    - Cut apples, potatoes and bananas turn brown because an enzyme, polyphenol oxidase, reacts with oxygen in the damaged cells. Lemon juice, cold water or cooking slows or stops it.
    - The nightshade family includes tomato, potato, pepper, aubergine and tobacco. The gourd family has cucumber, melon and squash, and the rose family apple, pear, cherry, peach, almond, strawberry and raspberry.
    - A true nut is a dry, hard-shelled fruit with one seed, such as a hazelnut, chestnut or acorn. Almonds, walnuts and coconuts come from drupes, and peanuts are legumes.
    - "In cooking, a herb is the leafy part of a plant, such as basil or parsley. A spice comes from another part: the seed (cumin), bark (cinnamon), rhizome (ginger), flower bud (clove) or fruit (pepper)."
    - Root hairs are tiny outgrowths just behind a root's tip that greatly increase its surface. Water enters them by osmosis and minerals by active transport, while the root cap protects the growing tip.
    - An epiphyte grows on another plant only for support, like many orchids and bromeliads. A parasite, such as dodder or mistletoe, takes food or water from its host.
  reproduction:
    - Pollination is the transfer of pollen from an anther to a stigma, in the same plant (self-pollination) or another (cross-pollination). Fertilisation follows when the pollen tube reaches an ovule, which becomes the seed while the ovary becomes the fruit.
    - Seeds are dispersed by wind (dandelion, maple), by water (coconut), by animals that eat the fruit or carry burs (berries, burdock), and by pods that burst (peas, balsam).
    - Vegetative or asexual reproduction makes new plants without seed, from runners (strawberry), tubers (potato), bulbs (onion), rhizomes (ginger), suckers (banana) or cuttings. The offspring are clones of the parent.
    - A monoecious plant has separate male and female flowers on one plant, like maize and squash. A dioecious species has separate male and female plants, like holly, kiwi and date palm, so both are needed for fruit.
    - Insect-pollinated flowers have bright petals, scent, nectar and sticky pollen. Wind-pollinated ones, such as those of grasses, maize and oaks, are small and dull, with feathery stigmas and masses of light pollen.
    - Parthenocarpy is the forming of fruit without fertilisation, which gives seedless fruit, as in bananas, pineapples and greenhouse cucumbers.
  light: Short-day plants, such as chrysanthemum, poinsettia and soybean, flower when nights are long. Long-day plants, such as spinach and wheat, flower when nights are short. Tomatoes are day-neutral. The response is called photoperiodism.
  temperature: Vernalisation is the spell of winter cold that some plants need before they can flower, as with winter wheat, cabbage, carrots and tulips.
