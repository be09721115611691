name: drip irrigation
kind: practice
category: irrigation
aliases: [drip system, drip line, drip tape, trickle irrigation, micro irrigation, टपक सिंचाई, riego por goteo, 滴灌]
facts:
  description: Drip irrigation delivers water slowly to the roots through pipes with small outlets.
  uses:
    - Drip irrigation uses about 30–60% less water than flooding, keeps leaves dry and grows fewer weeds.
    - Drip irrigation suits wide-row field crops such as cotton, sugarcane, maize, castor and pigeon pea, saving about 30–50% of the water and often raising yield. Lay one lateral for each row or pair of rows, with drippers 40–60 cm apart, and always fit a filter.
    - To keep a farm drip system from clogging, clean the filters weekly and flush the sub-mains and lateral ends every two to four weeks. Salt deposits need an acid flush and slime needs chlorine, done separately and as the supplier directs; never mix the two.
    - {text: "In India, drip and sprinkler systems are subsidised under the Per Drop More Crop scheme, at rates that vary by state and farm size. Apply through the district agriculture or horticulture office before buying, with land records and proof of a water source.", conditions: [South Asia]}
  water:
    - To set up drip irrigation, fit a backflow valve, filter and pressure regulator, then run a line along each row with emitters giving 1–4 litres an hour.
    - Run drip long enough to wet the root zone, often 30–60 minutes every 1–3 days, and dig to check.
  spacing: Space drip emitters about 20–30 cm apart on sand and 40–60 cm on clay.
  fertilizer:
    - Put only fully soluble fertilisers through drip lines, and flush with plain water afterwards.
    - For fertigation through drip, use only fully soluble fertilisers such as urea, white potash and 19:19:19, in small weekly doses. Run plain water first, inject in the middle of the irrigation and flush for 15 minutes afterwards. Never mix calcium with phosphates or sulphates in one tank.
  control: To stop drippers clogging, clean the filter weekly and flush the lines monthly.
  storage: Drain drip lines before frost.
