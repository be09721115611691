name: calf scours
kind: disease
category: disorder
aliases: [scours, calf diarrhoea, calf diarrhea]
hosts: [cattle, buffalo]
facts:
  description: Calf scours is diarrhoea in the first weeks of life, which kills by dehydration.
  symptoms:
    - A young calf has watery yellow, white or bloody diarrhoea and a soiled tail.
    - The calf's eyes sink and pinched skin is slow to flatten.
    - The calf grows weak and cold and stops sucking.
    - A calf under a month old has loose, smelly motions, a dry mouth and cold ears, and cannot get up.
  cause: Calf scours is caused by rotavirus, coronavirus, Cryptosporidium, E. coli or Salmonella, mostly in calves short of colostrum.
  prevention: To prevent scours, give plenty of colostrum within 2 hours of birth and keep pens and buckets clean and dry.
  treatment:
    - Give a scouring calf oral electrolytes between its usual milk feeds, and call a vet if it will not suck or stand or passes blood.
    - For a calf with diarrhoea, keep feeding milk and give oral rehydration solution between milk feeds, several times a day. Keep it warm, dry and apart. Call a vet at once if it will not suck, cannot stand, has sunken eyes or passes blood.
  toxicity: Some causes of calf scours infect people, so wash your hands and keep children away.
