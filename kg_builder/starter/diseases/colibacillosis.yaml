name: colibacillosis
kind: disease
category: bacterium
aliases: [E. coli in poultry, yolk sac infection, omphalitis, mushy chick]
hosts: [chicken, broiler, poultry]
facts:
  description: Colibacillosis is E. coli infection of poultry, following dirty water, dirty hatching eggs, dust, ammonia or a virus.
  symptoms:
    - Colibacillosis causes swollen, smelly navels in chicks, and dullness, diarrhoea and laboured breathing in older birds, with a white film over the heart and liver.
    - Chicks die in their first week with soft, swollen bellies and wet, unhealed navels.
  treatment: For colibacillosis, have a vet choose an antibiotic by laboratory test, as resistance is common. Sanitise the water, improve ventilation and keep litter dry.
