name: salt poisoning
kind: disease
category: disorder
hosts: [pig, chicken, cattle]
facts:
  description: Salt poisoning happens when animals, above all pigs, go without water or eat very salty feed.
  symptoms:
    - Pigs with salt poisoning are thirsty, then blind, wander, press their heads and have fits.
    - After going without water, animals twitch, circle, sit like dogs and fall over backwards.
  treatment: For salt poisoning, call a vet and give water in small amounts at short intervals, since a sudden large drink swells the brain. Check drinkers daily.
