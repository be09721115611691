name: panama disease
kind: disease
category: fungus
aliases: [panama wilt, fusarium wilt, banana wilt, TR4, wilt]
hosts: [{text: banana, credit: Plant Stress Ontology}]
facts:
  description: Panama disease is a soil-borne fusarium wilt that kills bananas.
  symptoms:
    - Older leaves yellow from the edges, then collapse and hang like a skirt around the stem.
    - The cut stem shows reddish-brown streaks or rings.
    - The stem splits at the base.
    - Leaf stalks buckle and the plant dies before the bunch fills, though the fruit is not discoloured inside.
  cause: Panama disease is caused by a strain of Fusarium oxysporum that spreads in suckers, soil and water and lasts for decades.
  prevention: Plant tissue-cultured plants of a resistant variety and keep infested soil off boots and tools.
  treatment:
    - Panama disease has no cure, so isolate infected plants, move no soil or suckers and tell the plant health authority.
    - To manage Panama wilt in banana, destroy wilted plants where they stand, lime the pit and keep water and soil from moving out of it. Trichoderma or a carbendazim drench only slows it, following the label. Rotate with rice and use clean plants; report wilt in Grand Naine, which may be the TR4 strain.
relations:
  caused_by: [{text: Fusarium oxysporum f. sp. cubense, credit: Plant Stress Ontology}]
  controlled_by: [resistant varieties, sanitation]
