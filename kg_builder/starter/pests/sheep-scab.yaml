name: sheep scab
kind: pest
category: parasite
scientific_name: Psoroptes ovis
aliases: [sheep scab mite]
hosts: [sheep]
facts:
  description: Sheep scab is a very contagious, intensely itchy skin disease caused by a mite.
  symptoms:
    - Sheep rub and bite at their fleece, which comes away over yellow, crusty scabs.
    - The sheep are restless and toss their heads.
    - The sheep lose weight quickly.
    - Patches of damp, stained, loose wool spread over the shoulders and flanks, mostly in winter.
  prevention: To prevent sheep scab, quarantine and test new sheep and keep boundary fences sound.
  treatment: Sheep scab is notifiable in many places, so call a vet at once and treat the whole flock together.
  cause: Sheep scab is caused by the mite Psoroptes ovis, which spreads by contact and on fences, trailers and shearing gear.
  toxicity: Sheep scab spreads fast among sheep by contact and on fences and trailers. The mite does not live on people.
relations:
  controlled_by: [biosecurity]
