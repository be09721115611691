name: American foulbrood
kind: disease
category: bacterium
aliases: [AFB, foulbrood]
hosts: [honey bee]
facts:
  description: American foulbrood is a fatal bacterial disease of bee brood whose spores last for decades.
  symptoms:
    - Dead larvae are brown and pull out in a ropy thread on a matchstick.
    - Cell caps are sunken, greasy and perforated.
    - The brood is patchy and may smell foul.
    - Dark, hard scales stick tightly to the lower walls of brood cells.
  cause: American foulbrood is caused by the bacterium Paenibacillus larvae, which spreads in infected honey, comb and equipment, and by robbing.
  prevention: To prevent foulbrood, never feed bought honey or use second-hand comb, and renew brood comb regularly.
  treatment: American foulbrood is notifiable, so call the bee inspector or a vet at once; infected colonies are usually destroyed.
  toxicity: American foulbrood harms only bee larvae. Honey from an infected hive is safe for people but carries spores to other bees.
relations:
  caused_by: [Paenibacillus larvae]
