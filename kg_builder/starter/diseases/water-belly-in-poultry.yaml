name: water belly in poultry
kind: disease
category: disorder
aliases: [ascites]
hosts: [chicken, duck]
facts:
  description: Water belly is fluid in the abdomen, from heart or liver failure or tumours.
  symptoms: The belly is swollen and soft like a water balloon, and the bird pants and has a bluish comb.
  treatment: Water belly has no lasting cure; ask a vet about relief or humane culling. Good ventilation and slower early growth prevent it in broilers.
