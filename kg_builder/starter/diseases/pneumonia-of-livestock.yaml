name: pneumonia of livestock
kind: disease
category: bacterium
aliases: [pneumonia, calf pneumonia, shipping fever, bovine respiratory disease, BRD, निमोनिया]
hosts: [cattle, sheep, goat, buffalo, pig, horse, donkey, rabbit, alpaca, llama, camel, yak]
facts:
  description: Pneumonia is an infection of the lungs, commonest in young animals and after weaning, transport or chilling.
  symptoms:
    - The animal coughs, breathes fast or with effort, and has a runny nose or thick nasal discharge.
    - A sick animal has a fever, stops eating and stands apart, dull and with drooping ears.
  cause: Pneumonia is caused by bacteria such as Mannheimia, Pasteurella and Mycoplasma, often after a virus, stress or damp, stuffy housing has weakened the animal.
  prevention: Give newborns colostrum early, keep housing dry and airy without draughts, avoid crowding, quarantine new stock and ask a vet about vaccines.
  treatment:
    - Call a vet the same day, as pneumonia can kill quickly, and move the animal to a dry, airy pen of its own with water in reach.
    - Never drench an animal that is struggling to breathe, as the liquid can enter its lungs.
  toxicity: The usual pneumonias of calves, sheep and goats spread among housed animals but very rarely to people. A long-lasting cough with wasting in cattle may be tuberculosis, which people can catch.
relations:
  caused_by: [Mannheimia haemolytica, Pasteurella multocida, Mycoplasma]
