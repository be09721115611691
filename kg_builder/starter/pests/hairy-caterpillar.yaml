name: hairy caterpillar
kind: pest
category: insect
aliases: [bihar hairy caterpillar, red hairy caterpillar, kambliya, kambal keeda]
hosts: [peanut, soybean, mung bean, black gram, sunflower, sesame, jute, castor, mustard, horse gram, moringa]
facts:
  description: Hairy caterpillars are tiger moth larvae that strip pulses and oilseeds during the monsoon.
  symptoms:
    - Densely hairy orange, brown or black caterpillars feed in groups.
    - Leaves are skeletonised, then eaten whole.
    - Bands of larvae march from field to field.
  prevention: Plough in summer to expose pupae and set light traps after the first rains.
  treatment:
    - Wearing gloves, destroy leaves with clustered young larvae; for outbreaks use a locally approved insecticide, following its label.
    - To control hairy caterpillar in mustard, soybean, sunflower or pulses, pluck and destroy the papery leaves on which the young larvae feed in a group. Use light traps for the moths and a trench against marching larvae. Spray quinalphos or emamectin benzoate while they are small, following the label. Wear gloves, as the hairs irritate.
    - To control red hairy caterpillar (katra) in groundnut and other rainfed crops, plough in summer, run light traps for a few nights after the first heavy rains and collect the egg masses. Dig a trench round the field, and spray quinalphos on young larvae, following the label.
    - To control hairy caterpillar in berseem and other fodders, destroy the leaves with clustered young larvae, clear weeds from the edges and cut the crop early. Use neem or Bt if a spray is needed, following the label.
    - For hairy caterpillars on vegetables, banana or drumstick, pick off leaves carrying egg masses or young groups, wearing gloves, and set light traps after the first rains. Spray neem or Bt while they are small, following the label.
  cause: Hairy caterpillars appear after the first heavy rains bring the moths out of the soil, and spread from weedy field edges.
relations:
  is_a: [caterpillar]
  controlled_by: [tillage, neem oil]
