name: pendimethalin
kind: input
category: treatment
aliases: [pendimethlin, pendamethalin, pendi, stomp herbicide]
facts:
  description: Pendimethalin (Stomp) is a pre-emergence herbicide for annual grasses and some broadleaf weeds in wheat, cotton, pulses, oilseeds and direct-seeded rice.
  uses: Spray pendimethalin on moist, level soil within two days of sowing, walking backwards so that the film is not broken, following the label. Motha and weeds that are already up are not killed.
