name: web blight
kind: disease
category: fungus
aliases: [aerial blight, rhizoctonia aerial blight]
hosts: [soybean, mung bean, black gram, cowpea, common bean]
facts:
  description: Web or aerial blight is a fungal disease of dense soybean and pulse crops in warm, wet weather.
  symptoms:
    - Web blight causes water-soaked patches that turn brown, with leaves stuck together by cobwebby threads.
    - Leaves in a dense, wet canopy look scalded and collapse, with small brown grains on the dead tissue.
  treatment: To control web blight in soybean and pulses, avoid thick sowing, drain the field and spray pyraclostrobin, hexaconazole or carbendazim into the canopy at first signs, following the label.
relations:
  caused_by: [Rhizoctonia solani]
