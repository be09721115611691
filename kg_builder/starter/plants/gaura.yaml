name: gaura
kind: plant
category: flower
scientific_name: Oenothera lindheimeri
facts:
  description: Gaura is an airy, drought-tolerant perennial that flowers all summer in full sun. The plant flops in rich soil and rots in wet winters. Cut it back by half if it gets untidy.
  pruning: Cut gaura to about 15 cm in early spring, and by half in midsummer if it flops. Gaura lives longest in poor, well-drained soil, and its taproot dislikes being moved.
  drought_tolerance: Gaura is drought tolerant once established, and needs watering only in its first season and in long dry spells.
