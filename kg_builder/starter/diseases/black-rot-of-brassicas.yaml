name: black rot of brassicas
kind: disease
category: bacterium
aliases: [black rot]
hosts: [brassica, radish, mustard]
facts:
  description: Black rot is a serious seed-borne bacterial disease of cabbage and cauliflower in warm, wet weather.
  symptoms:
    - Yellow V-shaped patches with blackened veins spread in from the leaf edges.
    - A cut stem shows a black ring.
    - Leaves dry and drop, and heads may rot.
    - Seed leaves blacken at the margins and drop, and older plants may be stunted on one side.
    - The lesions point towards the midrib and turn brown and papery, and the black vascular strands may ooze yellow slime.
  cause: Black rot of brassicas is caused by Xanthomonas campestris, which spreads on seed and in splashing water.
  prevention: Use tested or hot-water-treated seed, rotate for 3 years and keep out of wet crops.
  treatment:
    - Black rot has no cure, so remove infected plants and slow its spread with a locally approved copper spray, following its label.
    - For black rot in cauliflower or cabbage seedlings, pull out those with yellow V-shaped patches or black veins, stop overhead watering and spray copper oxychloride, following the label. Next time soak seed in water at 50 °C for 20–30 minutes and use a fresh nursery site.
relations:
  caused_by: [Xanthomonas campestris pv. campestris]
  controlled_by: [seed treatment, crop rotation, sanitation, resistant varieties, copper fungicide]
