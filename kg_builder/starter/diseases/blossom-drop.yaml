name: blossom drop
kind: disease
category: disorder
aliases: [flower drop, flower dropping, flower shedding, flower fall, bud drop, poor fruit set]
hosts: [tomato, pepper, eggplant, bean, okra, cucurbit, cotton, citrus, papaya, guava, pigeon pea, chickpea, mango, pomegranate, avocado, gardenia, hibiscus, camellia, orchid, christmas cactus, moringa, passion fruit, dragon fruit, soybean, mung bean]
facts:
  description: Blossom drop is the loss of flowers before they set fruit, usually because the plant is stressed.
  symptoms:
    - Flowers dry up and fall off without setting fruit.
    - The flower stalk turns yellow and snaps at the joint.
    - The plant often looks lush and healthy.
    - Bare stubs are left on the truss after hot days, or nights that are very warm or cold.
    - The fallen flowers show no mould, spots or insect damage.
    - On gardenia, hibiscus and orchids, buds yellow and fall before opening after a move, a draught or uneven watering.
  cause:
    - Flowers drop because of heat, cold nights, dry or waterlogged soil, too much nitrogen or poor pollination.
    - Tomatoes and peppers shed flowers when days pass about 32 °C or nights are above 24 °C or below 13 °C.
    - On squash and gourds it is normal for the male flowers to fall.
  prevention: Time planting so that flowering misses the hottest weeks, water evenly and avoid excess nitrogen.
  treatment: To stop flower drop, keep the soil evenly moist, give light shade in great heat and help pollination by hand; fruit sets again when the weather eases.
relations:
  controlled_by: [watering, mulch, hand pollination]
