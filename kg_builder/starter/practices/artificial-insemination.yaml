name: artificial insemination
kind: practice
category: husbandry
aliases: [insemination, कृत्रिम गर्भाधान, inseminación artificial, artificial insimination, artifical insemination]
facts:
  description: Artificial insemination is placing stored semen in a female instead of mating her.
  uses:
    - Artificial insemination gives the use of top sires without the cost, danger or disease risk of keeping a male.
    - Artificial insemination gets about 40–60% of cows in calf at each try, so a repeat is normal. Sexed semen gives about 90% heifer calves but costs more and conceives less well, and is best used on heifers.
  reproduction:
    - Have a trained technician inseminate a cow about 12 hours after standing heat begins, so in the evening if it is seen in the morning.
    - About 35–60% of cows conceive to one insemination, so watch for heat again 18–24 days later.
    - Have a vet examine a cow that has not conceived after three inseminations.
    - Sexed semen gives about 90% female calves.
  storage: Frozen semen is kept in liquid nitrogen at -196 °C, and used within about 15 minutes of thawing.
