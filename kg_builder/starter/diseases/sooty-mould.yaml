name: sooty mould
kind: disease
category: fungus
aliases: [sooty mold, black mold, black mould]
hosts: [citrus, mango, guava, gardenia, camellia, crape myrtle, hibiscus, holly, cotton, coconut, sapodilla, magnolia, oleander, bay laurel, maple, jasmine, plumeria, curry leaf, coffee, olive, fig, palm, pecan, rubber plant, custard apple, lychee, avocado, linden, tulip tree, hackberry, oak, willow, rose, ixora, schefflera, weeping fig, sugarcane, okra, tomato, pepper, papaya, pomegranate, grape]
facts:
  description: Sooty mould is a black surface growth that lives on insect honeydew and does not infect the plant.
  symptoms:
    - A black film like soot coats the leaves and fruit and can be wiped off.
    - The leaves feel sticky and ants run over them.
    - Aphids, scales, mealybugs or whiteflies are feeding above.
    - The fungus grows only on honeydew and flakes off when dry, leaving sound green tissue beneath.
  cause: Sooty mould is caused by fungi that grow on the sugary waste of sap-sucking insects.
  prevention: Keep sap-sucking insects, and the ants that guard them, under control.
  treatment:
    - Control the insects making the honeydew, then wash the mould off with water or let it weather away.
    - Black sooty mould on mango, citrus, guava or coconut grows on honeydew from hoppers, scale, mealybug or whitefly. Control the insect first, then spray thin boiled starch, which dries and flakes off with the mould.
    - Sooty mould on a shrub, car or patio under a tree comes from honeydew dripped by aphids or scale insects. Wash it off with lukewarm, soapy water and deal with the insects. Fungicide is not needed.
relations:
  caused_by: [Capnodium]
  controlled_by: [insecticidal soap, horticultural oil]
