name: ear cockle
kind: disease
category: disorder
aliases: [tundu, yellow ear rot, mamni, sehun, seed gall nematode]
hosts: [wheat]
facts:
  description: Ear cockle of wheat is caused by a seed gall nematode sown with the seed; together with a bacterium it causes yellow ear rot (tundu).
  symptoms:
    - Ear cockle gives crinkled, twisted wheat leaves and short, spreading ears with hard, dark galls in place of grain. In yellow ear rot the ears are twisted and coated with yellow slime.
    - Seedlings have swollen stem bases and rolled leaves, and the harvest holds small, round, brown-black seeds.
  treatment: To control ear cockle and yellow ear rot (tundu) of wheat, sow certified, gall-free seed, or stir your seed in strong brine, skim off and burn the floating galls, then rinse and dry it. Pull out diseased plants, since no spray cures them, and keep wheat off the field for a year or two.
relations:
  caused_by: [Anguina tritici]
