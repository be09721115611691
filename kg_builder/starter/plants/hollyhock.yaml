name: hollyhock
kind: plant
category: flower
scientific_name: Alcea rosea
synonyms: [Althaea rosea]
facts:
  description: Hollyhock is a tall biennial or short-lived perennial with spires of open flowers.
  family: Malvaceae
  flowering: Hollyhocks flower in summer, usually from their second year.
  planting_method: Sow hollyhocks direct or in deep pots, and stake them in windy places.
  planting_time: Sow hollyhocks from spring to late summer.
  sowing_depth: 0.5 cm
  germination_time: 10–21 days
  plant_spacing: 45–60 cm
  optimal_ph: 6–8
  hardiness_zone: 3–8
  height: 1.5–2.5 m
  light: Hollyhocks need full sun.
  water: Water hollyhocks at the base in dry spells.
  soil: Hollyhocks like fertile, well-drained soil.
  pruning: Cut hollyhocks down after flowering and clear the old leaves.
  pests: Weevils, Japanese beetles and slugs attack hollyhocks.
  diseases:
    - Rust is the main hollyhock disease.
    - Orange spots and bumps under hollyhock leaves are rust. Pick off affected leaves from early spring, water at the base, remove mallow weeds and clear everything in autumn. Fig-leaved hollyhocks are more resistant.
  origin: Hollyhock comes from Asia, probably China.
  uses: Hollyhock is grown for its tall flower spikes, against walls and at the back of borders.
  varieties: Well-known kinds of hollyhock include Chater's Double, Nigra and the Halo series.
  fertilizer: Feed hollyhock once in spring with compost or a light dressing of balanced fertiliser.
  lifespan: Hollyhock is a biennial or short-lived perennial that seeds itself.
  toxicity: Hollyhock is not known to be poisonous to people, dogs or cats, though its hairy leaves can irritate skin.
  propagation: Propagate hollyhock from seed.
  symptoms: Yellow spots with orange-brown bumps under hollyhock leaves are rust. Strip infected leaves, water at the base and clear all stems in autumn. Lacy leaves are sawfly larvae or Japanese beetles. No flowers in the first year is normal.
  frost_tolerance: Hollyhock is frost hardy once established.
