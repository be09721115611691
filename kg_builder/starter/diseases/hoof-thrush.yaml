name: hoof thrush
kind: disease
category: bacterium
hosts: [horse, donkey, mule]
facts:
  description: Thrush is a rot of the frog in hooves kept wet and dirty.
  symptoms: The grooves of the frog hold black, foul-smelling paste, and the frog is soft and ragged.
  treatment: Pick out the feet daily, give dry standing and have a farrier trim the frog. Call a vet if the animal is lame.
