name: mastitis
kind: disease
category: bacterium
aliases: [udder infection, thanela, थनैला]
hosts: [cattle, buffalo, goat, sheep, pig, camel]
facts:
  description: Mastitis is an infection of the udder, and the costliest disease of dairy animals.
  symptoms:
    - Part of the udder is swollen, hot, hard and painful.
    - The milk is watery or has clots, flakes or blood in it.
    - Milk yield drops, and in bad cases the animal is feverish and off her feed.
  cause: Mastitis is caused by bacteria that enter the teat from dirty bedding, hands or milking equipment.
  prevention: To prevent mastitis, milk clean, dry teats, dip them afterwards, keep bedding dry and milk infected animals last.
  treatment:
    - Have a vet treat mastitis early, and discard the milk until the medicine's withdrawal period is over.
    - A cold, blue udder or an animal that is down with mastitis is an emergency.
  toxicity: Do not drink or sell milk from a quarter with mastitis, as it carries bacteria and toxins, nor any milk from a treated animal until the label's waiting time ends. Mastitis spreads between cows on hands and cloths, so milk affected ones last.
relations:
  caused_by: [Staphylococcus aureus, Streptococcus uberis, Escherichia coli]
