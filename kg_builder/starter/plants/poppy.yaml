name: poppy
kind: plant
category: flower
scientific_name: Papaver
aliases: [oriental poppy, corn poppy, iceland poppy, amapola]
facts:
  description:
    - Poppies are annuals and perennials with silky flowers and pepper-pot seed heads.
    - The red field poppy is the symbol of remembrance because it flowered on the churned-up battlefields of the First World War. The California poppy, an orange relative, is that state's flower.
  family: Papaveraceae
  flowering: Poppies flower from late spring to summer.
  planting_method:
    - Scatter poppy seed on the surface where it is to grow, as seedlings dislike being moved.
    - To grow annual and California poppies, scatter the seed on bare soil in sun in autumn or very early spring, and press it in without covering. Thin to 15–20 cm (6–8 in). Poppies dislike transplanting.
  propagation: Annual poppies self-seed, and oriental poppies grow from root cuttings.
  planting_time: Sow poppies in autumn or very early spring.
  germination_time: 7–30 days
  plant_spacing: 15–30 cm, or 60 cm for oriental poppies
  optimal_ph: 6–7.5
  height: 0.3–1.2 m
  light: Poppies need full sun.
  water: Water poppies only in dry spells once established.
  soil: Poppies need well-drained soil.
  pruning: Deadhead poppies, and cut oriental kinds down when the leaves fade.
  diseases: Poppies get downy mildew and root rot.
  toxicity: Poppy sap, leaves and pods are poisonous to people, pets and livestock, and growing opium poppy is restricted in many countries.
  origin: Most garden kinds of poppy come from Europe and Asia.
  uses: Poppy is grown for its flowers, and some kinds for edible seed; growing opium poppy is restricted in many countries.
  varieties: Well-known kinds of poppy include corn, Shirley, Oriental and Iceland poppies.
  temperature:
    - Poppies grow and flower best in cool weather, and fade in summer heat.
    - Himalayan blue poppy grows only where summers are cool and damp, in part shade and moist, acid soil, as in Scotland, coastal Alaska and the Pacific Northwest. Regular heat above about 27 °C (80 °F) kills it.
  fertilizer: Poppy needs little feeding, and a thin layer of compost in spring is enough.
  lifespan: Corn and opium poppies are annuals, while Oriental poppies are perennial.
  pests: The main pests of poppy are aphids and slugs.
  symptoms: Oriental poppies naturally die back to nothing after flowering, and make new leaves in autumn. Annual poppies die once they have seeded. Drooping buds are normal, and straighten as they open.
  reproduction: "Poppy seeds are dispersed by the pepper-pot method: wind shakes the dry capsule and the tiny seeds fly out of holes under its lid. The seeds can lie in the soil for decades until it is disturbed."
