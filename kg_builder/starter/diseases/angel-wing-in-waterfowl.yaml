name: angel wing in waterfowl
kind: disease
category: disorder
hosts: [duck, goose]
facts:
  description: Angel wing is a twisted wing joint in fast-growing waterfowl.
  symptoms: The tip of one or both wings sticks out sideways instead of lying flat.
  treatment: In a young bird, have a vet strap the wing early, and give more grazing and less rich feed or bread. In adults it is permanent.
