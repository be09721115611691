name: piglet anaemia
kind: disease
category: deficiency
aliases: [piglet anemia]
hosts: [pig]
facts:
  description: Piglet anaemia is iron deficiency in piglets reared on concrete, since sow's milk has little iron.
  symptoms:
    - Anaemic piglets turn pale at two to four weeks, pant, scour and grow poorly.
    - Sucking piglets reared on concrete have white ears and gums, rough coats and thumping breath.
  treatment: Prevent and treat piglet anaemia with an iron injection or paste in the first days of life, following the label, or put clean soil from pig-free ground in the pen daily.
