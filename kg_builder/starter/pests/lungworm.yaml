name: lungworm
kind: pest
category: parasite
aliases: [husk in cattle, hoose]
hosts: [cattle, sheep, goat, donkey, pig]
facts:
  description: Lungworms live in the airways of grazing animals, mostly young stock on damp pasture.
  symptoms:
    - Lungworm causes a persistent cough, worse after exercise, with fast breathing and weight loss but little fever.
    - Young cattle on summer pasture cough with the neck stretched and tongue out.
  treatment: Treat lungworm with fenbendazole, levamisole or ivermectin as licensed for the species, following the label, and move the stock to clean grazing. Laboured breathing needs a vet.
