name: bovine tuberculosis
kind: disease
category: bacterium
aliases: [bovine TB, tuberculosis]
hosts: [cattle, buffalo, goat, alpaca]
facts:
  description: Bovine tuberculosis is a slow, notifiable bacterial disease that also infects people; call a vet at once if you suspect it.
  symptoms:
    - Most infected animals look well, and late cases waste away with a moist cough and swollen glands.
    - An animal coughs for months, gets thin and tires easily despite good feed.
  cause: Bovine tuberculosis is caused by Mycobacterium bovis, spread in breath and milk and by infected wildlife.
  prevention: Test the herd for tuberculosis, buy from clear herds and keep wildlife from feed and troughs.
  treatment: Bovine tuberculosis is notifiable and is not treated in livestock, so call a vet at once and isolate the animal.
  toxicity:
    - Raw milk can give people bovine tuberculosis, so boil or pasteurise it.
    - Bovine tuberculosis infects cattle, buffaloes, goats, pigs, deer and badgers as well as people. Anyone who works with an infected herd or drank its raw milk should tell a doctor.
relations:
  caused_by: [Mycobacterium bovis]
  controlled_by: [biosecurity]
