name: dermatophilosis
kind: disease
category: bacterium
aliases: [rain scald, rain rot, senkobo, lumpy wool, streptothricosis]
hosts: [cattle, horse, sheep, goat]
facts:
  description: Dermatophilosis or rain scald is a skin infection of stock kept wet for long periods, made worse by bont ticks. People occasionally get sores from it, so wear gloves.
  symptoms:
    - Dermatophilosis forms thick scabs with tufts of hair like paintbrushes along the back and legs, raw underneath but not very itchy.
    - Matted, crusty lumps appear on the skin after long rain and lift off with the hair.
  treatment: For dermatophilosis, get the animal under cover, soak off the scabs with chlorhexidine or iodine wash and control ticks. Severe cases need antibiotics from a vet.
