name: vent gleet
kind: disease
category: disorder
hosts: [chicken, duck]
facts:
  description: Vent gleet is inflammation of a bird's vent.
  symptoms: The vent is red and swollen, with a smelly, whitish discharge that mats the feathers.
  treatment: Isolate the bird, wash and dry the vent, and ask a vet to find and treat the infection.
