name: blister blight of tea
kind: disease
category: fungus
aliases: [blister blight, tea blister blight]
hosts: [tea]
facts:
  description: Blister blight is a fungal disease of young tea leaves and shoots in cool, misty, wet weather.
  symptoms:
    - Small, pale, translucent spots on young leaves grow into shiny round dents, with a white, velvety blister underneath.
    - The blisters turn brown, the leaves curl, and infected young stems bend and die back.
  cause: Blister blight of tea is caused by the fungus Exobasidium vexans, whose wind-borne spores infect young leaves that stay wet.
  prevention: Plant tolerant clones, thin shade trees before the rains, and time pruning so that bushes regrow in dry weather.
  treatment:
    - Pluck at short intervals to remove infected shoots, and in wet spells use a locally approved copper fungicide, following its label and its waiting time before plucking.
    - To control blister blight in tea, thin the shade before the monsoon and pluck at short intervals. Spray copper oxychloride with hexaconazole or propiconazole after plucking while misty, wet weather lasts, following the label.
relations:
  caused_by: [Exobasidium vexans]
  controlled_by: [copper fungicide, resistant varieties]
