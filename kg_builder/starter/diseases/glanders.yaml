name: glanders
kind: disease
category: bacterium
hosts: [horse, donkey, mule]
facts:
  description: Glanders is a deadly infection of horses, donkeys and mules that can also kill people who handle them.
  symptoms: Glanders causes sticky nasal discharge, ulcers in the nose, cough and chains of oozing skin nodules.
  control: Glanders is notifiable, so isolate the animal, avoid touching discharges and call a vet at once. Infected animals are destroyed, and there is no vaccine.
