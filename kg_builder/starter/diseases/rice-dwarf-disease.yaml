name: rice dwarf disease
kind: disease
category: virus
aliases: [southern rice black-streaked dwarf virus, SRBSDV, paddy dwarfing, bauna rog]
hosts: [rice]
facts:
  description: Dwarfing of paddy in north India is caused by southern rice black-streaked dwarf virus, which the white-backed planthopper carries.
  symptoms:
    - With rice dwarf disease, scattered hills stay a third to half of normal height, with narrow, upright, dark leaves and shallow roots, and pull up easily.
    - Some plants stop growing a few weeks after transplanting, stay short and dark green, and bear few or no ears.
  treatment: Dwarfed paddy plants cannot be cured by zinc or fungicide, so uproot and bury them. Watch for white-backed planthopper from the nursery onwards and spray pymetrozine, triflumezopyrim or dinotefuran when it appears, following the label. Avoid very early transplanting.
relations:
  spread_by: [white-backed planthopper]
