name: pollinator garden
kind: practice
category: planting
aliases: [butterfly garden, bee garden, bee friendly plants, wildlife garden, native plants]
facts:
  description: To start a butterfly or pollinator garden, choose a sunny, sheltered spot and plant clumps of single flowers that bloom from spring to autumn, such as salvia, coneflower, verbena, zinnia and asters. Add caterpillar food plants such as milkweed, dill, violets or nettles, and use no insecticides.
  varieties:
    - {text: "In eastern and central North America, the best flowers for bees include bee balm, anise hyssop, mountain mint, coneflower, penstemon, milkweed, blazing star, goldenrod and asters, with willow and serviceberry for early spring.", conditions: [North America]}
    - {text: "In Britain and northern Europe, good flowers for bees are crocus, lungwort, foxglove, hardy geranium, borage, lavender, catmint, marjoram, scabious, single dahlias and flowering ivy.", conditions: [Europe]}
    - To attract hummingbirds, grow tubular flowers such as salvias, bee balm, cardinal flower, coral honeysuckle, penstemon, columbine and fuchsia.
  water: To give bees water, fill a shallow dish with pebbles or corks so that they can land without drowning, and change the water every few days to stop mosquitoes. Do not add sugar or honey.
  uses:
    - Native plants suit the local climate and feed far more insects and birds than most exotics. To find your local wildflowers, use the lists of a native plant society, wildlife trust or extension service, and check the Latin names on seed mixes. Do not dig plants from the wild.
    - A bee hotel helps solitary bees if it has smooth, removable tubes about 15 cm (6 in) deep, faces the morning sun and stays dry. Replace the tubes every year or two. Bare soil and standing hollow stems are just as useful.
  pests:
    - Green, black and yellow caterpillars on dill, parsley and fennel become swallowtail butterflies. Plant extra and move them onto it, and keep Bt and other sprays off butterfly food plants.
    - Caterpillar damage in a pollinator garden is a sign of success, since caterpillars become butterflies and moths and feed birds. No companion plant reliably keeps them off. Healthy perennials regrow, so plant extra and do not spray.
