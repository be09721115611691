name: pink bollworm
kind: pest
category: insect
scientific_name: Pectinophora gossypiella
aliases: [bollworm, boll worm, PBW, gulabi sundi, गुलाबी सुंडी]
hosts: [cotton, okra]
facts:
  description: The pink bollworm feeds on seeds inside cotton bolls and has become resistant to Bt cotton in India.
  symptoms:
    - Pink caterpillars about 1 cm long are found inside green bolls.
    - Flowers are twisted shut like a rosette.
    - Bolls open badly, with stained lint and hollow seeds.
    - Bolls look sound outside but have seeds eaten and joined in pairs, and later a small round exit hole.
  prevention:
    - Sow a short-season variety on time, end the crop promptly and destroy stalks and unopened bolls.
    - To stop pink bollworm carrying over, end the cotton crop on time, graze or shred the stalks and destroy unopened bolls. Do not stack cotton sticks in the field or take a ratoon crop, and avoid very early sowing.
  treatment:
    - Pick off rosette flowers and use pheromone traps; if about 10% of green bolls are infested, spray a locally approved insecticide, following its label.
    - To control pink bollworm (gulabi sundi) in cotton, which Bt hybrids no longer stop, set pheromone traps from 45 days and destroy rosette flowers. At eight moths a trap for three nights, or two infested bolls in 20, spray emamectin benzoate, profenofos, spinetoram or indoxacarb, following the label. Keep pyrethroids for late in the season.
  cause: Pink bollworm carries over in cotton seed, old bolls and stalks, and builds up when the crop is kept beyond its season.
  life_cycle:
    - Moths lay eggs on buds and young bolls.
    - The eggs hatch into larvae in 3–6 days.
    - The larvae bore into the bolls and eat the seeds for 2–3 weeks.
    - The larvae leave the bolls and pupate in soil or litter.
    - Between crops, larvae rest inside seeds and old bolls.
relations:
  is_a: [caterpillar]
  controlled_by: [pheromone trap, sanitation, integrated pest management]
