name: guava wilt
kind: disease
category: fungus
hosts: [guava]
facts:
  description: Guava wilt is a soil-borne disease, often made worse by nematodes.
  symptoms: Leaves yellow, droop and fall on one side and then all over, and fruit stays small and hard as the tree dries.
  treatment: Uproot dead trees, improve drainage and control nematodes. Replant elsewhere with clean stock, compost and Trichoderma.
