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
