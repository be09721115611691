name: durum wheat
kind: crop
category: cereal
scientific_name: Triticum turgidum subsp. durum
synonyms: [Triticum durum]
aliases: [durum, macaroni wheat, pasta wheat, kathia wheat]
facts:
  description: Durum is a wheat with very hard, amber, protein-rich grain, suited to warm, dry regions.
  seed_rate: 100–150 kg/ha
  crop_yield: 2–5.5 t/ha
  uses: Durum wheat is milled into semolina for pasta, couscous and dalia.
  varieties: Indian durum varieties include HI 8498 (Malav Shakti), HI 8713 (Pusa Mangal) and HI 8759 (Pusa Tejas).
  planting_time: Sow durum wheat in autumn where winters are mild, and in early spring where they are hard.
  frost_tolerance: Durum is less winter-hardy than bread wheat, and frost at flowering damages it.
relations:
  is_a: [wheat]
