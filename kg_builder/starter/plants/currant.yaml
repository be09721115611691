name: currant
kind: crop
category: fruit
scientific_name: Ribes
aliases: [blackcurrant, redcurrant, black currant, red currant, white currant]
facts:
  description: Currants are hardy, thornless shrubs with strings of tart black, red or white berries.
  family: Grossulariaceae
  propagation: Currants root easily from hardwood cuttings in autumn.
  planting_time: Plant currants from late autumn to early spring.
  plant_spacing: 1.2–1.8 m
  optimal_ph: 6–6.8
  hardiness_zone: 3–7
  time_to_bearing: 2–3 years
  height: 1–1.8 m
  longevity: 10–20 years
  light: Currants grow in sun or partial shade.
  water: Water currants weekly in dry spells.
  soil: Currants like cool, moist, fertile soil.
  pruning: In winter cut a third of the oldest blackcurrant stems to the base; on red and white currants shorten the side shoots.
  harvest: Pick currants in summer when the whole string has coloured.
  pests: Currant pests include aphids, sawfly, big bud mite and birds.
  diseases: Currants get powdery mildew and white pine blister rust, for which some US states restrict planting.
  pollination: Most currants are self-fertile.
