name: dog urine patch
kind: disease
category: disorder
hosts: [lawn grass]
facts:
  description: Dog urine scorches grass with concentrated nitrogen and salts.
  symptoms:
    - Small, round, dead straw-coloured spots are ringed with lush, dark green grass where a dog goes.
    - Yellow burnt circles about a hand or two wide keep appearing near the door or path, and the turf stays rooted.
  treatment: Drench the spot with water straight after the dog has been. Rake out dead patches, water well and reseed.
