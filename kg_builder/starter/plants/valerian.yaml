name: valerian
kind: crop
category: herb
scientific_name: Valeriana officinalis
facts:
  description: Valerian is a 1.5 m perennial with scented white flowers, grown for its sedative roots, which are dug in the second autumn. Deadhead it, as it self-seeds invasively.
