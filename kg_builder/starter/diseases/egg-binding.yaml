name: egg binding
kind: disease
category: disorder
aliases: [egg bound, eggbound, stuck egg]
hosts: [chicken, duck, quail, goose, turkey]
facts:
  description: Egg binding is an egg stuck inside a hen, which can kill her within a day or two.
  symptoms:
    - The hen stands upright like a penguin and strains, pumping her tail, without laying.
    - The hen keeps visiting the nest, or sits fluffed up and will not eat.
    - The hen passes few droppings, and a hard egg may be felt in her belly.
    - A laying bird waddles, squats and pushes with her tail down and wings drooping, but no egg comes.
  cause: Egg binding follows a lack of calcium, an oversized egg, obesity or laying too young.
  prevention: To prevent egg binding, feed layer feed with oyster shell and keep hens lean and active.
  treatment:
    - Stand an alert egg-bound hen in warm water for 15–20 minutes, dry her and leave her somewhere warm and dark.
    - See a vet if no egg comes in a few hours or the hen is weak, and never squeeze or break the egg.
    - For an egg-bound hen that is straining with her tail down, give a calcium supplement, stand her in warm water for 15–20 minutes, dry her, lubricate the vent and leave her somewhere warm and dark. Never squeeze or break the egg. See a vet if it has not passed within a few hours.
