name: coneflower
kind: plant
category: flower
scientific_name: Echinacea purpurea
aliases: [echinacea, purple coneflower]
facts:
  description: Coneflower is a North American perennial with purple daisy flowers that draw bees and butterflies.
  family: Asteraceae
  flowering: Coneflowers bloom from midsummer to early autumn.
  propagation: Grow coneflowers from seed, which sprouts better after a month of moist chilling, or divide them in spring.
  planting_time: Plant coneflowers in spring or early autumn.
  germination_time: 10–21 days
  plant_spacing: 45–60 cm
  optimal_ph: {text: 6.5–7.5, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–8, credit: FAO EcoCrop}
  optimal_temperature: {text: 18–24 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 10–36 °C, credit: FAO EcoCrop}
  hardiness_zone: 3–8
  height: 0.6–1.2 m
  light: Coneflowers like full sun.
  water: Established coneflowers need water only in drought.
  optimal_rainfall: {text: 400–800 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1000 mm, credit: FAO EcoCrop}
  soil: Coneflowers need well-drained soil.
  pruning: Deadhead coneflowers early on, leave late heads for birds and cut down in late winter.
  pests:
    - Japanese beetles, mites and rabbits attack coneflowers.
    - Newly planted coneflowers (echinacea) are mostly eaten by rabbits, slugs, earwigs and beetles. Cage young plants and check them at night; they usually regrow from the crown.
  diseases: Coneflowers get aster yellows and powdery mildew.
  origin: Coneflower comes from central and eastern North America.
  uses: Coneflower is grown for summer flowers that feed bees, butterflies and finches.
  varieties: Well-known kinds of coneflower include Magnus, White Swan, PowWow Wild Berry and Cheyenne Spirit.
  planting_method:
    - Plant coneflower in soil loosened with compost, with the crown at soil level, and water it in.
    - To grow coneflowers, plant them in full sun and well-drained soil, and water through the first summer. Seed-raised plants usually bloom in their second year. Leave the last seed heads for birds, and cut the stems down in spring.
  fertilizer: Coneflower needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Coneflower is a perennial.
  symptoms: Dark spots on coneflower leaves are fungal or bacterial leaf spot, which is rarely serious. Remove those leaves, water at the base and clear debris in autumn. Green, tufted, deformed flowers mean aster yellows or mites; dig out plants that are also yellow and stunted.
  frost_tolerance: Coneflower is frost hardy once established.
  drought_tolerance: Coneflower is drought tolerant once established, and needs watering only in its first season and in long dry spells.
