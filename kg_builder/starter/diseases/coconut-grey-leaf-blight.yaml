name: coconut grey leaf blight
kind: disease
category: fungus
hosts: [coconut, palm]
facts:
  description: Grey leaf blight is a fungal disease of underfed palms.
  symptoms: Older fronds have yellow specks that grow into grey spots with dark brown borders, and dry as if burnt.
  treatment: Remove the worst fronds, give potash and improve drainage. Spray young palms with copper, following the label.
