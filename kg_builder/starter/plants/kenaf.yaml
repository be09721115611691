name: kenaf
kind: crop
category: fibre
scientific_name: Hibiscus cannabinus
aliases: [mesta, ambadi]
facts:
  description: Kenaf (mesta) is a tall fibre crop like jute that stands drier, poorer land.
  planting_method: To grow mesta, sow 5–6 kg of seed per acre in rows 30 cm apart with the first rains, and thin to 10 cm. Cut it at early flowering and ret the stems like jute.
