name: myxomatosis
kind: disease
category: virus
hosts: [rabbit]
facts:
  description: Myxomatosis is a viral disease that kills most unvaccinated domestic rabbits.
  symptoms:
    - The eyelids, lips, ears and genitals swell, the eyes run and close, and the rabbit stops eating.
    - A rabbit has puffy lumps on the face, pus in the eyes and laboured breathing.
  cause: Myxomatosis is caused by the myxoma virus, spread by fleas, mosquitoes and contact.
  prevention: Vaccinate rabbits where a vaccine is allowed, and keep off fleas, mosquitoes and wild rabbits.
  treatment: Myxomatosis has no cure and is notifiable in some countries, so call a vet at once.
  toxicity: Myxomatosis affects rabbits and occasionally hares. People, dogs, cats and guinea pigs cannot catch it.
relations:
  caused_by: [Myxoma virus]
  controlled_by: [vaccination]
