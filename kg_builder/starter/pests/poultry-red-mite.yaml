name: poultry red mite
kind: pest
category: parasite
scientific_name: Dermanyssus gallinae
aliases: [red mite, chicken mite, roost mite]
hosts: [chicken, turkey, quail]
facts:
  description: Poultry red mite is a blood-sucking mite that hides in the coop by day and feeds on birds at night.
  symptoms:
    - Clusters of tiny red or grey mites and ash-like dust lie in cracks and under perch ends.
    - Hens are unwilling to go into the coop at night.
    - Combs turn pale, laying drops and eggs have blood specks on the shell.
    - A white cloth wiped under the perch at night shows red smears, though no mites are on the birds by day.
  prevention: To prevent red mite, check perches weekly, seal cracks and clean second-hand housing thoroughly.
  treatment: For red mite, strip and scrub or steam the coop, apply a product approved locally for poultry houses as its label says, and repeat in 5–7 days.
  life_cycle:
    - Red mites lay eggs in cracks of the hen house.
    - The eggs hatch into larvae, which moult into nymphs.
    - At night, nymphs and adults crawl onto the birds and suck blood.
    - By day, the mites hide in cracks, where they can survive 8 months or more without feeding.
    - Red mites grow from egg to adult in about a week in warm weather.
  cause: Red mites arrive with new birds, wild birds or used equipment, and multiply in the cracks of the house in warm weather.
