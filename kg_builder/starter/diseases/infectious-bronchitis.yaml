name: infectious bronchitis
kind: disease
category: virus
aliases: [avian infectious bronchitis]
hosts: [chicken]
facts:
  description: Infectious bronchitis is a very contagious viral disease of chickens' airways and egg tract.
  symptoms:
    - The whole flock starts sneezing and coughing within a day or two, and hens lay wrinkled or soft eggs.
    - Chicks gasp and huddle with wet eyes and nostrils.
    - Laying falls and egg whites are watery.
    - Brown eggs turn pale, ridged and misshapen after a bout of rattling breath in the flock.
  cause: Infectious bronchitis is caused by a bird coronavirus that spreads through the air and on equipment.
  prevention: Vaccinate chicks against infectious bronchitis and quarantine new birds.
  treatment: Infectious bronchitis has no cure, but most adults recover in 2 weeks with warmth and fresh air; have a vet rule out bird flu and Newcastle disease.
  toxicity: Infectious bronchitis is a coronavirus of chickens that does not infect people or other mammals. Chickens cannot catch or give a human cold.
relations:
  caused_by: [Infectious bronchitis virus]
  controlled_by: [vaccination, biosecurity]
