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
