name: hoof abscess
kind: disease
category: bacterium
hosts: [horse, donkey, cattle]
facts:
  description: A hoof abscess is a pocket of pus inside the foot.
  symptoms: The animal is suddenly very lame on one foot, which is hot, and pus may burst out at the top of the hoof.
  treatment: Have a vet find and drain it, keep the foot clean and dry, and check tetanus cover in horses and donkeys.
