name: triflumezopyrim
kind: input
category: treatment
aliases: [pexalon]
facts:
  description: Triflumezopyrim (Pexalon) is a long-lasting insecticide for brown and white-backed planthoppers in paddy.
  uses: Spray triflumezopyrim only once in a season, as planthoppers begin to build up, following the label.
