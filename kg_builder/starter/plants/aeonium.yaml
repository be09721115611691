name: aeonium
kind: plant
category: houseplant
scientific_name: Aeonium
facts:
  description: Aeoniums are rosette succulents on stalks that grow in the cool months. In summer they close up and drop leaves, which is normal dormancy, so water lightly. Cut and reroot leggy heads in autumn or spring.
  symptoms: An aeonium that closes its rosettes and sheds lower leaves in summer is dormant, not dying. Shade it and water very little until autumn. A rosette that flowers dies afterwards, but the other branches live on.
  propagation: To propagate or shorten a leggy aeonium, cut off a rosette with 5–10 cm of stem in autumn or spring, dry it for a few days, and set it in gritty mix. Single leaves seldom root.
