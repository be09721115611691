name: contagious caprine pleuropneumonia
kind: disease
category: bacterium
aliases: [CCPP]
hosts: [goat]
facts:
  description: Contagious caprine pleuropneumonia is a fast-spreading, often fatal lung infection of goats in Africa and Asia. People and cattle do not catch it.
  symptoms:
    - Goats with CCPP have high fever, a painful cough and laboured breathing, without the mouth sores and diarrhoea of PPR.
    - Many goats of all ages stand with necks stretched, grunting and frothing, and die within days.
  treatment: For CCPP, isolate sick goats and call a vet at once; tylosin or oxytetracycline works if given early. Vaccinate yearly and quarantine new goats.
