name: grain weevil
kind: pest
category: insect
scientific_name: Sitophilus
aliases: [rice weevil, maize weevil, granary weevil, ghun, sursari, susri, stored grain pest, घुन, gorgojo]
hosts: [wheat, rice, maize, sorghum, barley]
facts:
  description: Grain weevils are small snouted beetles that breed inside stored cereal grains.
  symptoms:
    - Dark brown beetles 3–4 mm long with snouts crawl in the stored grain.
    - Kernels are hollow, with round holes.
    - The grain turns warm, dusty and musty.
    - Small black bugs appear in bags of rice, wheat or maize, and white grubs are hidden inside the grains.
  prevention: Dry grain to about 12% moisture or less and keep it in clean, airtight bins or bags, apart from old stock.
  treatment:
    - Sieve and sun-dry infested grain, or freeze small lots for a week; leave fumigation to licensed operators, as the gas is deadly.
    - To control ghun (weevils) and sursari (grain borers) in stored wheat or rice, sieve and dry the grain, clean the empty bin and old sacks, and seal the grain airtight. Treat only the empty store with malathion or deltamethrin, following the label. Heavy infestations need phosphine fumigation by a trained operator, away from living rooms.
  cause: Grain weevils come from infested grain, old sacks and uncleaned bins, and multiply in warm grain that is not fully dry.
  life_cycle:
    - The female lays each egg inside a kernel and plugs the hole.
    - The egg hatches into a larva, which eats the kernel from within.
    - The larva pupates inside the kernel.
    - The adult chews its way out of the kernel, about 4–6 weeks after egg laying in warm grain.
relations:
  controlled_by: [grain storage, sanitation]
