name: anaplasmosis
kind: disease
category: bacterium
aliases: [gall sickness]
hosts: [cattle, buffalo, sheep, goat]
facts:
  description: Anaplasmosis or gall sickness destroys the red blood cells of cattle, and is spread by ticks, biting flies and shared needles. Adults suffer more than calves. The cattle form does not infect people.
  symptoms:
    - Anaplasmosis causes fever, pale then yellow gums and eyes, weakness, hard dry dung and a drop in milk. Unlike redwater, the urine is not red.
    - An adult in tick country is anaemic, jaundiced, constipated and breathless when driven.
  treatment: A vet treats anaplasmosis with oxytetracycline or imidocarb. Do not drive the animal, as it may collapse; give shade, water and green feed. Control ticks and change needles between animals.
relations:
  spread_by: [livestock tick]
