name: flystrike
kind: pest
category: parasite
aliases: [fly strike, blowfly strike, myiasis, maggot wound]
hosts: [sheep, rabbit, goat, cattle, chicken, buffalo, pig, horse, alpaca]
facts:
  description: Flystrike is an attack by blowfly maggots on wounds or soiled skin, which can kill in a day or two.
  symptoms:
    - Maggots are seen in a wound or in a damp, foul-smelling patch of wool, fur or feathers.
    - The animal is restless and bites at the spot.
    - Later the animal stands apart, dull and off its feed.
    - A wound, navel or hoof is crawling with worms and drips bloody, stinking fluid.
  prevention: To prevent flystrike, keep rear ends clean, shear sheep, dress wounds and check animals daily in warm weather.
  treatment: Clip and clean the struck area, remove the maggots and call a vet at once; screwworm maggots are notifiable in many countries.
  cause: Flystrike starts when blowflies lay on wounds or on wet, dung-soiled wool or fur in warm, humid weather.
  life_cycle:
    - Blowflies lay eggs in damp or soiled wool and in wounds.
    - The eggs hatch into maggots within a day.
    - The maggots feed on the skin for 3–5 days.
    - The maggots drop to the ground and pupate in the soil.
    - Flies emerge from the pupae in 1–3 weeks in warm weather.
