name: raspberry beetle
kind: pest
category: insect
scientific_name: Byturus tomentosus
hosts: [raspberry, blackberry]
facts:
  description: The raspberry beetle's grub feeds in ripening berries.
  symptoms: Berries have a dry, grey-brown patch at the stalk end, with a small, brownish-white grub in the plug.
  treatment: Hang raspberry beetle traps, hoe round the canes, or grow autumn-fruiting kinds, which mostly escape.
