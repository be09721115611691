name: mange mite
kind: pest
category: parasite
aliases: [mange, scabies, sarcoptic mange, ear canker]
hosts: [pig, goat, cattle, buffalo, camel, rabbit, alpaca, llama, horse, donkey, sheep, guinea pig]
facts:
  description: Mange mites live in or on the skin of animals and cause intense itching.
  symptoms:
    - The animal rubs and scratches constantly, and its skin turns bald, thick and crusty.
    - Crusts often start on the ears, face or legs.
    - The animal is restless and loses weight.
    - Rabbits shake their heads and have thick brown crusts in the ears, and pigs rub until the skin is red and wrinkled.
  prevention: To prevent mange, quarantine new animals and clean pens and rubbing posts.
  treatment: Have a vet confirm mange and treat all animals in contact; wear gloves, as some kinds make people itch.
  cause: Mange mites spread by contact and on shared bedding and brushes, and are worst on crowded, underfed animals in winter.
  toxicity: Sarcoptic mange from pigs, goats, camels or dogs can give people an itchy rash that fades once the animals are treated. Wear gloves and wash after handling them.
relations:
  controlled_by: [biosecurity]
