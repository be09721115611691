name: rabbit snuffles
kind: disease
category: bacterium
hosts: [rabbit]
facts:
  description: Snuffles is a bacterial infection of a rabbit's airways.
  symptoms:
    - A rabbit sneezes, with white discharge from the nose, runny eyes and matted front paws.
    - A rabbit breathes noisily, and may develop a head tilt or abscesses.
  treatment: Isolate the rabbit, improve ventilation and see a vet; some antibiotics are deadly to rabbits.
