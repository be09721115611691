name: sheep and goat pox
kind: disease
category: virus
aliases: [sheep pox, goat pox]
hosts: [sheep, goat]
facts:
  description: Sheep and goat pox is a contagious viral disease that kills many young animals.
  symptoms:
    - Red spots turn into firm lumps and scabs over the body, most plainly under the tail and in the groin.
    - The animal has a high fever, swollen eyelids and a runny nose.
    - Breathing becomes laboured.
    - Pocks cover the muzzle, ears, udder and other bare skin, and many young animals die.
  cause: Sheep and goat pox is caused by poxviruses that spread by close contact and in scabs, wool and bedding.
  prevention: Vaccinate against sheep and goat pox where it occurs, and quarantine new stock.
  treatment: Sheep and goat pox is notifiable and has no cure, so isolate sick animals and call a vet at once.
  toxicity: Sheep and goat pox is not considered to infect people, and cattle do not fall ill with it. The similar-looking orf does infect people, so wear gloves.
relations:
  caused_by: [Sheeppox virus, Goatpox virus]
  controlled_by: [vaccination, biosecurity]
