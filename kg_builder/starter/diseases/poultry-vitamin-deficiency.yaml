name: poultry vitamin deficiency
kind: disease
category: deficiency
aliases: [wry neck, curled toe paralysis]
hosts: [chicken, duck, turkey, quail]
facts:
  description: Young poultry on stale or home-mixed feed may lack vitamins.
  symptoms:
    - A chick twists its neck or stares upwards, falls over, or walks on its hocks with curled toes, but still wants to eat.
    - Growing birds have weak, bowed legs and soft beaks.
  treatment: "Give fresh complete feed and a poultry vitamin supplement, following the label. Call a vet at once if several birds have twisted necks or die, and do not handle them bare-handed: Newcastle disease and bird flu look similar and must be reported."
