name: leptospirosis
kind: disease
category: bacterium
aliases: [lepto]
hosts: [cattle, pig, buffalo, sheep, goat, horse]
facts:
  description: Leptospirosis is a bacterial infection of most mammals, spread in the urine of rats and carrier stock and through stagnant water.
  symptoms:
    - Leptospirosis causes abortions, weak young, infertility and a sudden milk drop with a flabby udder, and fever, jaundice and red urine in calves.
    - Several cows or sows lose their young late in pregnancy, and milk turns thick and yellow in all quarters.
  treatment: A vet treats leptospirosis with antibiotics. Vaccinate breeding stock, control rats and fence off stagnant water.
  toxicity: People catch leptospirosis from animal urine and flood water through cuts, eyes or mouth. Wear boots and gloves, and see a doctor for fever with headache and muscle pain.
