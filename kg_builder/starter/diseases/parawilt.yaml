name: parawilt
kind: disease
category: disorder
aliases: [para wilt, sudden wilt, new wilt, pera wilt]
hosts: [cotton]
facts:
  description: Parawilt is a sudden collapse of cotton that is not caused by any infection.
  symptoms:
    - Scattered plants carrying many bolls droop suddenly after heavy rain or irrigation.
    - Leaves redden or dry and fall, and bolls open early.
    - Roots are sound and stems are not stained inside.
  cause: Parawilt strikes when a dry spell is followed by waterlogging and hot sun, so that roots cannot keep up with water loss.
  prevention: Irrigate before the crop is badly stressed and keep the field well drained.
  treatment: Drain standing water at once and loosen the soil; fungicides do not cure parawilt.
relations:
  controlled_by: [drainage]
