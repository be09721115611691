name: coyote
kind: pest
category: mammal
scientific_name: Canis latrans
facts:
  description: The coyote is a wild North American dog that lives mainly on rodents and rabbits.
  symptoms: Coyotes carry off poultry and kill lambs and kids with a bite to the throat, mostly between dusk and dawn.
  control: Protect stock from coyotes with 1.7 m woven wire with a buried apron and an electric top wire, night penning, and a guardian dog, donkey or llama. Remove carcasses promptly.
