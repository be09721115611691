name: drip irrigation
kind: practice
category: irrigation
aliases: [drip system, drip line, drip tape, trickle irrigation, micro irrigation, टपक सिंचाई, riego por goteo, 滴灌]
facts:
  description: Drip irrigation delivers water slowly to the roots through pipes with small outlets.
  uses: Drip irrigation uses about 30–60% less water than flooding, keeps leaves dry and grows fewer weeds.
  water:
    - To set up drip irrigation, fit a backflow valve, filter and pressure regulator, then run a line along each row with emitters giving 1–4 litres an hour.
    - Run drip long enough to wet the root zone, often 30–60 minutes every 1–3 days, and dig to check.
  spacing: Space drip emitters about 20–30 cm apart on sand and 40–60 cm on clay.
  fertilizer: Put only fully soluble fertilisers through drip lines, and flush with plain water afterwards.
  control: To stop drippers clogging, clean the filter weekly and flush the lines monthly.
  storage: Drain drip lines before frost.
