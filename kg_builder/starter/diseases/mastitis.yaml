name: mastitis
kind: disease
category: bacterium
aliases: [udder infection, thanela, थनैला, thanaila, mastitise]
hosts: [cattle, buffalo, goat, sheep, pig, camel]
facts:
  description: Mastitis is an infection of the udder, and the costliest disease of dairy animals.
  symptoms:
    - Part of the udder is swollen, hot, hard and painful.
    - The milk is watery or has clots, flakes or blood in it.
    - Milk yield drops, and in bad cases the animal is feverish and off her feed.
    - One teat gives thick, stringy, yellowish or salty milk, and the animal kicks when it is touched.
    - A quarter turns cold and blue-black, or stays lumpy and shrinks.
  cause: Mastitis is caused by bacteria that enter the teat from dirty bedding, hands or milking equipment.
  prevention:
    - To prevent mastitis, milk clean, dry teats, dip them afterwards, keep bedding dry and milk infected animals last.
    - To prevent mastitis, milk with clean, dry hands and one cloth per cow, dip the teats after every milking, keep cows standing for half an hour afterwards and keep the floor dry. Test monthly with a California mastitis test paddle to find hidden cases.
  treatment:
    - Have a vet treat mastitis early, and discard the milk until the medicine's withdrawal period is over.
    - A cold, blue udder or an animal that is down with mastitis is an emergency.
    - For a swollen, hot udder or clots in the milk, call a vet the same day, since delay can lose the quarter. Meanwhile strip it out every few hours into a container, not onto the floor, and cool it with water. Finish the whole course of treatment.
  toxicity: Do not drink or sell milk from a quarter with mastitis, as it carries bacteria and toxins, nor any milk from a treated animal until the label's waiting time ends. Mastitis spreads between cows on hands and cloths, so milk affected ones last.
relations:
  caused_by: [Staphylococcus aureus, Streptococcus uberis, Escherichia coli]
