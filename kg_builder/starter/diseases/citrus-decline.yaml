name: citrus decline
kind: disease
category: disorder
aliases: [citrus dieback, orange decline]
hosts: [citrus, mandarin, orange, lime]
facts:
  description: "Citrus decline is the gradual dieback of orchards from several causes together: hunger, poor drainage, Phytophthora, trunk borer, greening and tristeza."
  symptoms:
    - In citrus decline, leaves become small and mottled, twigs die back from the tips, and fruit grows few and small.
    - An older tree slowly thins, with sparse yellow foliage, bare dry branches and shoots sprouting from the trunk.
  treatment:
    - To control dieback in orange, mandarin or mausambi, prune dead twigs into green wood and spray copper oxychloride or carbendazim, following the label. Manure fully with zinc and other micronutrients, improve drainage, paste the trunk with Bordeaux and control borers and psylla. Replace trees with greening.
    - {text: "To rejuvenate a declining Khasi mandarin orchard in north-east India, remove dead wood, mistletoe and moss after harvest, and make half-moon terraces. Lime, manure and mulch each tree, spray micronutrients on new flushes, paint trunks with Bordeaux paste and kill trunk borers.", conditions: [South Asia]}
