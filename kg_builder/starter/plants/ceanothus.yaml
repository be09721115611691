name: ceanothus
kind: plant
category: shrub
scientific_name: Ceanothus
aliases: [california lilac]
facts:
  description: Ceanothus is a fast, short-lived, blue-flowered shrub for sun and dry soil. Trim lightly after flowering, as it does not regrow from old wood. Browning usually follows hard frost or wet roots.
  transplanting: Ceanothus resents root disturbance and established shrubs usually die if moved. Shift only a plant that has been in for a year or less, in autumn with a large root ball. Otherwise take cuttings or buy a new one.
  symptoms: A ceanothus that suddenly browns has usually had summer watering, wet soil or a hard frost, or is simply old, as many last only 10–15 years. Trim lightly after flowering and never into thick, bare wood.
  drought_tolerance: Ceanothus is drought tolerant once established, and needs watering only in its first season and in long dry spells.
