name: shallot
kind: crop
category: vegetable
scientific_name: Allium cepa var. aggregatum
synonyms: [Allium ascalonicum]
aliases: [multiplier onion, sambar onion, small onion, chalota]
facts:
  description: Shallot is a kind of onion that forms a cluster of small, mild bulbs.
  optimal_rainfall: {text: 450–600 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1000 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 5.5–7.5, credit: FAO EcoCrop}
  plant_spacing: 10–20 cm
  row_spacing: 20–40 cm
  time_to_harvest: 90–140 days, or 60–90 in the tropics
  crop_yield: 10–20 t/ha
  height: 0.3–0.5 m
  uses: Shallots are used in sauces, curries and pickles.
  planting_method:
    - Push shallot bulbs into loose soil with their tips just showing.
    - {text: "To grow small (multiplier) onion in Tamil Nadu, plant about 1,000 kg/ha of bulbs on both sides of ridges at 45 × 10 cm in April–May or October–November. CO 4 is grown from bulbs and CO(On) 5 from seed. Bulb-planted crops are ready in 65–90 days.", conditions: [South Asia]}
    - To grow shallots, plant bulbs 15–20 cm apart with the tips showing, in autumn or early spring. Each splits into a cluster of four to ten. Lift and dry them when the leaves yellow in summer.
  planting_time: Plant shallots in early spring, or in autumn where winters are mild.
  frost_tolerance: Shallots stand moderate frost.
  harvest: Lift shallots when the leaves yellow and fall over.
  storage:
    - Cured shallots keep about six months in a cool, dry, airy place.
    - To store small onion for seed or sale, dry it well and keep it in a narrow, raised, thatched bamboo store with open sides. Turn and sort it monthly.
  toxicity: Shallot is safe for people but, raw, cooked or dried, is poisonous to dogs and cats, and in quantity to horses and cattle.
  origin: Shallot comes from Central or south-west Asia.
  varieties: Well-known kinds of shallot include French grey, banana or echalion, Golden Gourmet and Red Sun.
  fertilizer:
    - Feed shallot with compost before planting and a little nitrogen early on, stopping when the bulbs swell.
    - Small onion needs about 25 t of farmyard manure, 30 kg N, 60 kg P2O5 and 30 kg K2O per hectare at planting, and another 30 kg N at 30 days.
  lifespan: Shallot is a perennial that is grown as an annual.
  propagation:
    - Propagate shallot by replanting single bulbs, or from seed.
    - Sprouting shallots from the kitchen can be planted with the tips showing, and each multiplies into a cluster. Snap off any flower stalks. Keep sound, medium bulbs cool and dry to replant.
  pollination: Shallot needs no pollination to give a crop, unless you want seed.
  diseases: For basal rot and twister in small onion, plant healthy bulbs treated with Trichoderma on ridges and drain the field. Remove affected clumps and spray mancozeb or propiconazole, following the label.
  shade_tolerance: Shallot does not tolerate shade, and crops poorly with less than six hours of sun.
  reproduction: "Shallots reproduce mainly by division: each bulb planted splits into a clump of about four to twelve. Some modern kinds are raised from seed."
relations:
  is_a: [allium]
