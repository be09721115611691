name: lumpy skin disease
kind: disease
category: virus
aliases: [lumpy virus, लम्पी, lumpy skin, lumpy disease]
hosts: [cattle, buffalo, yak]
facts:
  description: Lumpy skin disease is a pox virus disease of cattle that is spread by biting insects.
  symptoms:
    - Firm, round lumps 2–5 cm across rise all over the skin, and later scab and leave holes.
    - The animal has a high fever, runny eyes and nose, and swollen glands.
    - Legs and brisket may swell, and milk yield falls sharply.
    - A cow breaks out in raised nodules on the neck, back and udder, which burst into deep sores.
  cause: Lumpy skin virus is carried by biting flies, mosquitoes and ticks, and travels with moved cattle.
  prevention: Vaccinate cattle against lumpy skin disease where it is allowed, quarantine new stock and keep down flies and ticks.
  treatment:
    - Lumpy skin disease is notifiable, so call a vet at once, isolate the animal and give it shade, water and soft feed.
    - To nurse a cow with lumpy skin disease, call a vet at once, isolate her in shade, give soft green feed and plenty of water, and dress burst lumps with antiseptic and fly repellent. Most recover in several weeks. Vaccinate the healthy animals and control biting flies.
  toxicity: People do not catch lumpy skin disease, either from cattle or from their milk, though milk should be boiled as usual. It affects cattle and, more mildly, buffaloes; sheep and goats do not fall ill.
relations:
  caused_by: [Lumpy skin disease virus]
  controlled_by: [vaccination, biosecurity]
