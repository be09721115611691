name: lipstick plant
kind: plant
category: houseplant
scientific_name: Aeschynanthus
facts:
  description: Lipstick plant is a trailing houseplant for bright, indirect light and an airy mix. Soft, grey or dropping leaves usually mean root rot or a chill, so let it dry, keep it above 15 °C (60 °F) and root healthy tips.
