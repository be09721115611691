name: castration
kind: practice
category: husbandry
facts:
  description: Castration stops a male animal from breeding and makes it easier to handle.
  reproduction:
    - Have males castrated young by a vet or trained person, with pain relief and cover against tetanus; local law sets age limits for each method.
    - Male livestock are castrated to prevent unwanted mating and fighting and to avoid tainted meat. A rubber ring suits the first week of life, a Burdizzo clamp crushes the cords without a wound, and the knife is used for piglets. Use pain relief, and a vet for older animals.
