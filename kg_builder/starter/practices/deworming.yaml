name: deworming
kind: practice
category: husbandry
aliases: [worming, dewormer, wormer, anthelmintic, deworm]
facts:
  description: Deworming is giving animals medicine to kill internal parasites.
  uses: Deworming restores growth and milk yield in animals with worms or fluke, above all the young.
  control:
    - Deworm on the evidence of a dung egg count or clear signs, with a product and dose chosen by a vet for the animal's weight.
    - Underdosing, or routinely deworming the whole herd, breeds resistant worms.
    - Test dung again about 2 weeks after deworming to check that it worked.
    - To drench an animal safely, weigh it, keep it standing with its head level, and put the nozzle over the back of the tongue, letting it swallow. Never pull out the tongue or pour liquid down the nose, which causes fatal pneumonia.
    - Garlic, pumpkin seeds, neem and diatomaceous earth do not reliably clear worms from livestock or poultry. Use a dung test and a licensed wormer, following the label, and rely on clean grazing and good feeding to reduce the need.
  prevention: Rested pasture, clean pens and raised feeders reduce the need for deworming.
  toxicity: Keep to a wormer's withdrawal time for milk, meat and eggs, and ask a vet before treating pregnant animals.
