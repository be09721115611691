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
  treatment:
    - Drain standing water at once and loosen the soil; fungicides do not cure parawilt.
    - To control parawilt (sudden wilt) in cotton, drain the field at once and spray the drooping plants with a very dilute cobalt chloride solution within a day or two, at the strength your agricultural university gives. A drench of urea with copper oxychloride also aids recovery, following the label. Plants that have already dried will not revive.
relations:
  controlled_by: [drainage]
