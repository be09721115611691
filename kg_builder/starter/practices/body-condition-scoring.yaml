name: body condition scoring
kind: practice
category: husbandry
aliases: [body condition score]
facts:
  description: Body condition scoring judges an animal's fat by feeling the backbone, ribs and loin, from 1 (emaciated) to 5 (obese). Aim for about 3 at mating and birth. Thin animals breed poorly, and fat ones have hard births and ketosis.
