name: Q fever
kind: disease
category: bacterium
hosts: [goat, sheep, cattle]
facts:
  description: Q fever is an infection of goats, sheep and cattle that people catch by breathing dust from birth fluids or drinking raw milk.
  symptoms: Q fever causes late abortions and weak young in animals, and a flu-like fever or pneumonia in people.
  control: Against Q fever, wear gloves and a mask at births, bury afterbirths, boil milk and keep pregnant women away. Ask a vet to test after abortions.
