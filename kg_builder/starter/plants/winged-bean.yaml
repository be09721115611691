name: winged bean
kind: crop
category: vegetable
scientific_name: Psophocarpus tetragonolobus
facts:
  description: Winged bean is a tropical climbing legume with four-angled edible pods.
  planting_method: To grow winged bean, soak the seed and sow it 60 cm apart beside a trellis in the rains. It flowers as days shorten; pick the pods tender, about two weeks after flowering.
  frost_tolerance: Winged bean is frost tender, so sow or plant it out only after the last frost.
