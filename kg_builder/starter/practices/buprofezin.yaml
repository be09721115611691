name: buprofezin
kind: input
category: treatment
aliases: [applaud insecticide, bufrozin, buprofezine, buprofenzin]
facts:
  description: Buprofezin is an insect growth regulator that kills the young of planthoppers, whitefly, jassids and mealybugs as they moult.
  uses: Buprofezin is sprayed at the base of paddy plants when planthopper nymphs first build up, following the label. Adults are not killed and results take several days; where hoppers are resistant, use pymetrozine or triflumezopyrim.
