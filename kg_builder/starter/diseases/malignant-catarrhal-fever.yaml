name: malignant catarrhal fever
kind: disease
category: virus
aliases: [snotsiekte, MCF]
hosts: [cattle, buffalo]
facts:
  description: Malignant catarrhal fever is a usually fatal virus that cattle catch from healthy wildebeest or sheep. It does not spread between cattle or to people.
  symptoms:
    - Malignant catarrhal fever causes high fever, thick nasal discharge, a crusted muzzle, mouth sores and cloudy eyes, usually in single animals.
    - A cow kept near sheep or wildebeest goes blind with blue-white eyes, drools and has swollen glands.
  control: Malignant catarrhal fever has no cure; call a vet to confirm it. Keep cattle well away from calving wildebeest and lambing ewes.
