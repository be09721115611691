name: keelanelli
kind: crop
category: herb
scientific_name: Phyllanthus amarus
aliases: [keezhanelli, kilanelli, bhumi amla, bhui amla, bhumyamalaki]
facts:
  description: Keelanelli (bhumi amla) is a small annual medicinal herb whose whole plant is dried and sold.
  planting_method: For keelanelli cultivation, raise about 1 kg of seed per hectare in a nursery and transplant at 30–40 days, 15 × 10 cm apart, into manured, well-drained soil. Irrigate lightly and weed by hand. Cut about three months after planting and dry in shade.
