name: castration
kind: practice
category: husbandry
facts:
  description: Castration stops a male animal from breeding and makes it easier to handle.
  reproduction: Have males castrated young by a vet or trained person, with pain relief and cover against tetanus; local law sets age limits for each method.
