name: udder oedema
kind: disease
category: disorder
hosts: [cattle, buffalo, goat]
facts:
  description: Udder oedema is fluid swelling around the time of birth.
  symptoms: The whole udder is swollen but cool near calving and holds a finger dent, while the milk is normal.
  treatment: Mild swelling clears in a week or two with milking, massage and exercise. Call a vet if the udder is hot or the milk has clots.
