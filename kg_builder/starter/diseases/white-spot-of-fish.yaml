name: white spot of fish
kind: disease
category: protozoan
aliases: [ich, ichthyophthiriasis, white spot disease]
hosts: [fish]
facts:
  description: White spot is a fast-spreading skin and gill parasite of freshwater fish.
  symptoms:
    - White dots like grains of salt cover the skin and fins.
    - Fish rub against surfaces.
    - The fish gasp and stop feeding.
  cause: White spot arrives with new fish or water, and flares up after chilling or other stress.
  prevention: To prevent white spot, quarantine new fish for 2–4 weeks and avoid crowding.
  treatment: Treat white spot with a product approved locally for food fish, repeated as its label or a fish vet directs, as only the free-swimming stage is killed.
  toxicity: White spot infects most freshwater fish but not people, and affected fish are safe to eat cooked unless they have been treated.
relations:
  caused_by: [Ichthyophthirius multifiliis]
