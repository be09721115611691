name: norfolk island pine
kind: plant
category: houseplant
scientific_name: Araucaria heterophylla
facts:
  description: Norfolk Island pine is a frost-tender indoor conifer for bright light and evenly moist soil. Branches brown from dry air or drying out, and do not regrow.
  symptoms: A Norfolk Island pine browns and drops its lower branches from dry air, dim light or uneven watering, and they do not regrow. Give it a bright, cool spot away from heaters, and water when the top 2–3 cm is dry.
  temperature: Norfolk Island pine is not frost-hardy and can be planted outside only in zones 10–11, where it grows 30 m or more. Elsewhere keep it indoors above 10 °C. Do not cut off the top, as it spoils the shape for good.
