name: tapeworm
kind: pest
category: parasite
aliases: [pork measles, beef measles, cysticercosis, hydatid]
hosts: [sheep, goat, cattle, pig, chicken]
facts:
  description: Adult tapeworms in grazing stock do little harm, but the cysts of human and dog tapeworms spoil meat and endanger people.
  symptoms:
    - Tapeworms show as white segments like rice grains in the dung. Their cysts show at slaughter as small white blisters in meat (measles) or large ones in liver and lungs.
    - A young animal is pot-bellied and passes flat, white, ribbon-like pieces of worm.
  control: Against tapeworms, use latrines, pen pigs, deworm dogs with praziquantel following the label and never feed them raw offal. Have meat inspected and cook it well. Albendazole clears adult tapeworms in lambs and kids.
  treatment: To control tapeworm in an ox, cow or calf, which shows as white segments in the dung, give albendazole, fenbendazole or praziquantel by body weight, following the label or a vet's advice. Treat all young stock together and clear dung from the shed daily.
