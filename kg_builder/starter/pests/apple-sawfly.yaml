name: apple sawfly
kind: pest
category: insect
scientific_name: Hoplocampa testudinea
hosts: [apple]
facts:
  description: Apple sawfly larvae tunnel in young apples.
  symptoms: Fruitlets fall with a hole full of wet, red-brown droppings, and surviving apples have a long, ribbon-like scar.
  treatment: Pick off and destroy holed fruitlets before the larvae reach the soil.
