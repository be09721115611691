name: Rift Valley fever
kind: disease
category: virus
aliases: [RVF]
hosts: [sheep, goat, cattle, camel]
facts:
  description: Rift Valley fever is a mosquito-borne virus of sheep, goats, cattle and camels in Africa and Arabia that breaks out after heavy rain and floods.
  symptoms: Rift Valley fever causes a storm of abortions and the sudden death of most newborn lambs and kids, with fever, jaundice and bloody diarrhoea in some adults.
  control: Rift Valley fever is notifiable and has no cure, so call a vet at once. Vaccinate before wet seasons and move stock away from flooded ground.
  toxicity: People catch Rift Valley fever from the blood, aborted young and raw milk of sick animals and from mosquitoes, and it can kill. Do not slaughter sick stock, wear gloves, and see a doctor for any fever.
