name: metritis
kind: disease
category: bacterium
hosts: [cattle, buffalo, goat, sheep, pig]
facts:
  description: Metritis is infection of the womb after birth.
  symptoms:
    - A foul, reddish-brown or pus-like discharge comes from the vulva after giving birth, with fever, poor appetite and less milk.
    - A recently calved cow strains, carries her tail raised and smells rotten.
  treatment: Call a vet the same day, as an animal with fever needs antibiotics. Keep birthing pens and hands clean.
