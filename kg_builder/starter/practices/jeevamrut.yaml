name: jeevamrut
kind: input
category: amendment
aliases: [jeevamrit, jivamrit, jeevamrutha, jiwamrit, jeevamrutham, jivamrut, jeevamirtham]
facts:
  description:
    - Jeevamrut is a fermented mixture of cow dung and urine used in natural farming to stimulate soil life. Little nutrient is supplied, so it does not replace manure.
    - Jeevamrut is a fermented microbial culture used in natural farming; it holds few nutrients, so it does not replace manure.
  fertilizer: To make jeevamrut for an acre, stir 10 kg cow dung, 5–10 litres cow urine, 2 kg jaggery, 2 kg pulse flour and a handful of field soil into 200 litres of water. Keep it shaded for two to seven days, stirring twice daily, and apply it with irrigation every two to three weeks.
  uses: To prepare jeevamrut for an acre, stir 10 kg of fresh cow dung, 5–10 litres of cow urine, 2 kg of jaggery, 2 kg of pulse flour and a handful of field soil into 200 litres of water. Keep it shaded for two to seven days, stirring daily, and run it on with irrigation.
