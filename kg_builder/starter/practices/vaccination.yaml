name: vaccination
kind: practice
category: husbandry
aliases: [vaccine, vaccination schedule, immunisation, tikakaran, टीकाकरण]
facts:
  description: Vaccination primes an animal's immune system against a disease before it strikes.
  uses: Vaccination prevents diseases that have no cure or kill too fast to treat.
  prevention:
    - Agree a vaccination schedule with a local vet, vaccinate only healthy animals and give boosters on time.
    - Where the diseases occur, cattle and buffalo are vaccinated against foot-and-mouth disease, haemorrhagic septicaemia, blackleg, brucellosis and lumpy skin disease.
    - Sheep and goats are vaccinated against enterotoxaemia and tetanus, and against PPR and pox where these occur.
    - Chickens are commonly vaccinated against Marek's disease at hatching, and against Newcastle disease, bronchitis and Gumboro in their first weeks.
    - Vaccinate only healthy animals, in the cool of the day, with vaccine kept at 2–8 °C and clean needles. A mild fever, small lump or dip in milk for a day or two is normal. Protection takes two to three weeks, and vaccine does not cure an animal that is already ill.
  storage: Keep most vaccines at 2–8 °C in the dark, and use live ones within 1–2 hours of mixing.
  toxicity: See a doctor at once if you inject yourself with an animal vaccine.
