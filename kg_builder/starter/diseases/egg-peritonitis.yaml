name: egg peritonitis
kind: disease
category: bacterium
hosts: [chicken, duck]
facts:
  description: Egg peritonitis is infection of yolk that has leaked into a hen's abdomen.
  symptoms: A hen stops laying, is dull, stands upright like a penguin and has a swollen belly and yolk-like droppings.
  treatment: Keep the hen warm and quiet and see a vet promptly; the outlook is poor once the belly is swollen.
